{{ config(materialized='stored_macro', meta={'parameters': 'tag'}) }}

-- A column named like the parameter may not be in scope where the parameter is read.
with labels as (
    select
        tags.tag_key,
        tags.tag as label
    from {{ ref('srv_tags') }} as tags
),

chosen as (
    select labels.label
    from labels
    where labels.tag_key = {{ tag_key_of('tag') }}
)

select
    case when trends.tag_a = chosen.label then trends.tag_b else trends.tag_a end as partner,
    trends.* exclude (tag_a, tag_b)
from {{ ref('pair_trends') }} as trends
inner join chosen on chosen.label in (trends.tag_a, trends.tag_b)
order by trends.strength desc, partner asc
