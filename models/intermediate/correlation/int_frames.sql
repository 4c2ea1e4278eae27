{{ frames(ref('tagtide', 'int_periods'), ref('tagtide', 'int_period')) }}
