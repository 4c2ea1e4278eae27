{{ trend_dates(ref('tagtide', 'int_log_dates')) }}
