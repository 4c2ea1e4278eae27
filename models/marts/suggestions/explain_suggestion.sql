{{ config(
    enabled=var('suggestion_model') == 'blend',
    materialized='stored_macro',
    meta={'parameters': 'user_id, resource_id, tag, at_time := null, title := null, given := [], text := null'}
) }}

{% set signals = blend_signals() %}

-- With its own name as the prefix, any tag is a candidate.
with scores as (
    select *
    from {{ ref('tagtide', 'srv_scored_tags').render() }}(user_id, resource_id, at_time, title, given, 10, text, tag)
),

chosen as (
    select tag as spelling
),

terms as (
    select
        unnest({{ array_of(quoted(signals)) }}) as signal,
        unnest({{ array_of(signals.values()) }}) as value,
        unnest(scores.coefficients) as weight
    from scores
    inner join chosen on scores.tag_key = {{ tag_key_of('chosen.spelling') }}
)

select
    signal,
    value,
    weight,
    value * weight as contribution
from terms
where value <> 0
order by contribution desc, signal asc
