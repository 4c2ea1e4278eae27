{{ window_periods(ref('tagtide', 'int_log_periods'), ref('tagtide', 'int_trend_dates')) }}
