{{ config(enabled=var('evaluate')) }}

{{ tag_priors(
    before_test('int_tag_periods'), ref('tagtide', 'int_earlier_weights'), ref('tagtide', 'int_earlier_cooccurrences')
) }}
