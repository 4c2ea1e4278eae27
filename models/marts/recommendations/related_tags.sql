{{ sliced_by('srv_tags', 'tag_key', size=100000) }}

with tags as (
    select * from {{ ref('tagtide', 'srv_tags') }}
),

given_tags as (
    select
        tag_key as query_key,
        tag_key
    from tags
    where {{ in_slice('tag_key') }}
),

ranked as (
    {{ rank_tags('given_tags', ref('tagtide', 'srv_tag_partners'), priors=none, k=var('top_k')) }}
)

select
    tags.tag,
    ranked.rank,
    related.tag as related_tag,
    ranked.score
from ranked
inner join tags on ranked.query_key = tags.tag_key
inner join tags as related on ranked.tag_key = related.tag_key
order by ranked.query_key, ranked.rank
