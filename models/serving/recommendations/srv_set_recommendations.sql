{# The paper's formula keeps every partner of a tag, not a few dozen. #}
{{ config(meta={'slices': {
    'model': 'srv_last_posts',
    'key': 'resource_key',
    'weight': 'len(tag_keys)',
    'size': 50000 if var('recommender') == 'recent' else 5000
}}) }}

with given_tags as (
    select
        tag_set_key as query_key,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('srv_last_posts') }}
    where resource_key = tag_set_key and {{ in_slice('resource_key') }}
),

ranked as (
    {{ rank_tags('given_tags', ref('srv_tag_partners'), ref('srv_tag_priors'), var('top_k')) }}
)

select
    query_key as tag_set_key,
    rank,
    tag_key,
    score
from ranked
order by tag_set_key, rank
