{{ config(materialized='stored_macro', meta={'parameters': 'tags, k := 10'}, contract={'enforced': false}) }}

with typed_tags as (
    select unnest(cast(tags as string[])) as typed_tag
),

resolved_tags as (
    select {{ tag_key_of('typed_tags.typed_tag') }} as tag_key from typed_tags
),

given_tags as (
    select distinct
        1 as query_key,
        tag_key
    from resolved_tags
    where tag_key is not null
),

ranked as (
    {{ rank_tags(
        'given_tags', ref('tagtide', 'srv_tag_partners'), ref('tagtide', 'srv_tag_priors'), 'k', queries='(select 1 as query_key)'
    ) }}
)

select
    ranked.rank,
    labels.tag,
    ranked.score
from ranked
inner join {{ ref('tagtide', 'srv_tags') }} as labels on ranked.tag_key = labels.tag_key
order by ranked.rank
