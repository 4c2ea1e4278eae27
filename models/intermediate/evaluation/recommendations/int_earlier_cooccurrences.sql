{{ config(enabled=var('evaluate')) }}

{{ cooccurrences(posts_before_test(), before_test('int_tag_periods'), ref('tagtide', 'int_earlier_weights')) }}
