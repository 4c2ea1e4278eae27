{{ sliced_by_baskets('int_lone_baskets') }}

{{ cooccurrences(
    posts=ref('tagtide', 'int_posts'),
    lone_baskets=ref('tagtide', 'int_lone_baskets'),
    tag_periods=ref('tagtide', 'int_tag_periods'),
    period_weights=ref('tagtide', 'int_period_weights')
) }}
