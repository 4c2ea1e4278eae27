{{ config(enabled=var('evaluate')) }}

{% set period = ref('tagtide', 'int_period') %}
{% set periods = ref('tagtide', 'int_earlier_periods') %}

with earlier_frames as (
    {{ frames(periods, period) }}
),

earlier_concepts as (
    {{ concepts(before_test('int_tag_periods'), periods) }}
),

earlier_weights as (
    {{ frame_weights(before_test('int_period_counts'), 'earlier_concepts', 'earlier_frames') }}
),

earlier_vectors as (
    {{ frame_vectors('earlier_weights') }}
),

earlier_norms as (
    {{ frame_norms('earlier_vectors') }}
),

earlier_histories as (
    {{ pair_histories('earlier_vectors', 'earlier_norms', periods, period) }}
),

earlier_fits as (
    {{ paper_fits('earlier_histories', 'earlier_frames', period, threshold=swept_thresholds() | min) }}
)

select * from earlier_fits
