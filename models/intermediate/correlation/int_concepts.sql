{{ concepts(ref('tagtide', 'int_tag_periods'), ref('tagtide', 'int_periods')) }}
