{{ cooccurrences(
    posts=ref('tagtide', 'int_posts'),
    tag_periods=ref('tagtide', 'int_tag_periods'),
    period_weights=ref('tagtide', 'int_period_weights')
) }}
