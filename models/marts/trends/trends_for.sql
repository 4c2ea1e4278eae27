{{ config(materialized='stored_macro', meta={'parameters': 'tag'}) }}

-- The parameter is read where no column of its name is in scope.
with given as (
    select tag as spelling
),

chosen as (
    select tags.tag as label
    from given
    inner join {{ ref('tagtide', 'srv_tags') }} as tags on tags.tag_key = {{ tag_key_of('given.spelling') }}
)

select
    case when trends.tag_a = chosen.label then trends.tag_b else trends.tag_a end as partner,
    trends.* exclude (tag_a, tag_b)  -- noqa: RF02
from {{ ref('tagtide', 'pair_trends') }} as trends
inner join chosen on chosen.label in (trends.tag_a, trends.tag_b)
order by trends.strength desc, partner asc
