{{ frames(periods=ref('tagtide', 'int_periods'), period=ref('tagtide', 'int_period')) }}
