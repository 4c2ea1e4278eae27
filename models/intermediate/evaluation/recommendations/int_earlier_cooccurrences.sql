{{ config(enabled=var('evaluate')) }}
{{ sliced_by_baskets('int_earlier_baskets') }}

{{ cooccurrences(
    posts=posts_before_test(),
    lone_baskets=ref('tagtide', 'int_earlier_baskets'),
    tag_periods=before_test('int_tag_periods'),
    period_weights=ref('tagtide', 'int_earlier_weights')
) }}
