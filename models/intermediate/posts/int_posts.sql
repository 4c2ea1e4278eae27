{{ config(meta={'slices': {'model': 'int_users', 'key': 'user_key', 'weight': 'log_rows', 'size': 6000000}}) }}
-- depends_on: {{ ref('int_users') }}

{% set longest_pause_seconds = 1800 %}

with tag_uses as (
    select * from {{ ref('int_tag_uses') }}
    where {{ in_slice('user_key', with_nulls=true) }}
),

moments as (
    select
        user_key,
        resource_key,
        tagged_at,
        array_agg(tag_key) as tag_keys
    from tag_uses
    group by all
),

with_starts as (
    select
        *,
        case
            when user_key is null then tagged_at
            when tagged_at - lag(tagged_at) over pair_order <= {{ longest_pause_seconds }} then null
            else tagged_at
        end as started_at
    from moments
    window pair_order as (partition by user_key, resource_key order by tagged_at)
),

with_posts as (
    select
        *,
        max(started_at) over (
            partition by user_key, resource_key order by tagged_at rows unbounded preceding
        ) as posted_at
    from with_starts
),

posts as (
    select
        user_key,
        resource_key,
        posted_at,
        max(tagged_at) as ended_at,
        {{ sorted('array_distinct(flatten(array_agg(tag_keys)))') }} as tag_keys
    from with_posts
    group by all
),

numbered as (
    select
        *,
        cast(row_number() over (
            partition by coalesce(user_key, -resource_key) order by posted_at, resource_key
        ) as integer) as post_number
    from posts
)

select
    coalesce(user_key, -resource_key) * 4294967296 + post_number as post_key,
    user_key,
    post_number,
    resource_key,
    posted_at,
    ended_at,
    {{ month_index(local_time('posted_at')) }} as month_index,
    tag_keys
from numbered
