{# The paper's formula keeps every partner of a tag, not a few dozen. #}
{{ sliced_by(
    'srv_last_posts',
    'resource_key',
    size=50000 if var('recommender') == 'recent' else 5000,
    weight='len(tag_keys)'
) }}

with given_tags as (
    select
        tag_set_key as query_key,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'srv_last_posts') }}
    where resource_key = tag_set_key and {{ in_slice('resource_key') }}
),

ranked as (
    {{ rank_tags('given_tags', ref('tagtide', 'srv_tag_partners'), ref('tagtide', 'srv_tag_priors'), var('top_k')) }}
)

select
    query_key as tag_set_key,
    rank,
    tag_key,
    score
from ranked
order by tag_set_key, rank
