{{ concepts(tag_periods=ref('tagtide', 'int_tag_periods'), periods=ref('tagtide', 'int_periods')) }}
