{{ config(enabled=var('evaluate')) }}

-- Exact running counts for the baseline's Jaccard. A tag paired with itself counts its posts.
with events as (
    select
        requested_at as moment,
        1 as requests,
        {{ no_keys() }} as tag_keys
    from {{ ref('tagtide', 'int_prediction_tests') }}
    union all
    select
        ended_at as moment,
        0 as requests,
        tag_keys
    from {{ ref('tagtide', 'int_posts') }}
),

posts as (
    select
        tag_keys,
        1 + sum(requests) over (order by moment) as first_request
    from events
),

uses as (
    select
        first_request,
        tag_keys,
        {{ explode('tag_keys') }} as tag_key
    from posts
),

pairs as (
    select
        first_request,
        tag_key,
        {{ explode('tag_keys') }} as other_key
    from uses
),

resource_tags as (
    select distinct tag_key from {{ ref('tagtide', 'int_paper_model_scores') }}
    where resource_uses > 0
),

additions as (
    select
        pairs.tag_key,
        pairs.other_key,
        cast(pairs.first_request as integer) as first_request,
        count(*) as posts
    from pairs
    left join resource_tags on pairs.other_key = resource_tags.tag_key
    where pairs.tag_key = pairs.other_key or resource_tags.tag_key is not null
    group by all
)

select
    tag_key,
    other_key,
    first_request,
    lead(first_request - 1, 1, {{ highest_key() }}) over pair_order as last_request,
    cast(sum(posts) over pair_order as bigint) as posts
from additions
window pair_order as (partition by tag_key, other_key order by first_request)
