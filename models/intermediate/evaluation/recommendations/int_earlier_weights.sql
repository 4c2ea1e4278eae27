{{ config(enabled=var('evaluate')) }}

{{ period_weights(before_test('int_log_periods'), ref('tagtide', 'int_period')) }}
