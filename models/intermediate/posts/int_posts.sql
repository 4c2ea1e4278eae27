{{ config(meta={'slices': {'model': 'int_users', 'key': 'user_key', 'weight': 'log_rows', 'size': 6000000}}) }}
-- depends_on: {{ ref('int_users') }}

{% set longest_pause_seconds = 1800 %}

with tag_uses as (
    select * from {{ ref('int_tag_uses') }}
    where {{ in_slice('user_key', with_nulls=true) }}
),

-- Most users tag a resource at one moment, and only the others need sorting.
revisits as (
    select
        user_key,
        resource_key
    from tag_uses
    group by all
    having min(tagged_at) < max(tagged_at)
),

moments as (
    select distinct
        tag_uses.user_key,
        tag_uses.resource_key,
        tag_uses.tagged_at
    from tag_uses
    inner join revisits on tag_uses.user_key = revisits.user_key and tag_uses.resource_key = revisits.resource_key
),

pauses as (
    select
        *,
        tagged_at - lag(tagged_at) over (partition by user_key, resource_key order by tagged_at) as pause
    from moments
),

post_starts as (
    select
        *,
        max(case when pause is null or pause > {{ longest_pause_seconds }} then tagged_at end) over (
            partition by user_key, resource_key order by tagged_at rows unbounded preceding
        ) as posted_at
    from pauses
),

posts as (
    select
        tag_uses.user_key,
        tag_uses.resource_key,
        coalesce(post_starts.posted_at, tag_uses.tagged_at) as posted_at,
        max(tag_uses.tagged_at) as ended_at,
        {{ sorted('array_agg(tag_uses.tag_key)') }} as tag_keys
    from tag_uses
    left join post_starts
        on
            tag_uses.user_key = post_starts.user_key
            and tag_uses.resource_key = post_starts.resource_key
            and tag_uses.tagged_at = post_starts.tagged_at
    group by all
),

numbered as (
    {{ numbered_posts('posts', 'coalesce(user_key, -resource_key)', ['posted_at', 'resource_key']) }}
)

select
    coalesce(user_key, -resource_key) * 4294967296 + post_number as post_key,
    user_key,
    post_number,
    resource_key,
    posted_at,
    ended_at,
    {{ month_index(local_time('posted_at')) }} as month_index,
    -- sqlfluff cannot parse a lambda with two parameters.
    {{ without_repeats('tag_keys') }} as tag_keys  -- noqa: PRS
from numbered
