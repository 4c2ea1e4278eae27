{{ config(
    materialized='stored_macro',
    meta={'parameters': 'user_id, resource_id, at_time := null, title := null, given := [], k := 10, '
        ~ 'text := null, prefix := null'}
) }}

with scores as (
    select *
    from {{ ref('tagtide', 'srv_scored_tags').render() }}(user_id, resource_id, at_time, title, given, k, text, prefix)
),

suggestions as (
    {{ best_suggestions('scores') }}
)

select
    suggestions.rank,
    tags.tag,
    suggestions.score,
    {{ suggestion_reason() }} as reason
from suggestions
inner join {{ ref('tagtide', 'srv_tags') }} as tags on suggestions.tag_key = tags.tag_key
order by suggestions.rank
