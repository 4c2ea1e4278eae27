{{ period_weights(
    log_periods=ref('tagtide', 'int_log_periods'),
    period=ref('tagtide', 'int_period')
) }}
