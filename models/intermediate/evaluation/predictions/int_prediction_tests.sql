{{ config(enabled=var('evaluate')) }}

-- A seeded sample of the latest fifth of posts, numbered in time, each replayed as the request it once was.
{% set most_posts = 3000 %}

with posts as (
    select * from {{ ref('tagtide', 'int_posts') }}
    where user_key is not null
),

latest_fifth as (
    select percentile_disc(0.8) within group (order by posted_at) as tested_from from posts
),

sampled as (
    select
        posts.*,
        resources.resource_id,
        latest_fifth.tested_from
    from posts
    inner join latest_fifth on posts.posted_at >= latest_fifth.tested_from
    inner join {{ ref('tagtide', 'srv_users') }} as users on posts.user_key = users.user_key
    inner join {{ ref('tagtide', 'srv_resources') }} as resources on posts.resource_key = resources.resource_key
    order by md5(concat_ws(' ', 'test', users.user_id, resources.resource_id, posts.posted_at)), posts.post_key
    limit {{ most_posts }}
)

select
    cast(row_number() over (order by sampled.posted_at, sampled.post_key) as integer) as request_key,
    sampled.user_key,
    sampled.resource_key,
    sampled.resource_id,
    sampled.posted_at as requested_at,
    titles.title,
    {{ no_keys() }} as given_keys,
    greatest({{ size('sampled.tag_keys') }}, 10) as list_length,
    sampled.tag_keys,
    sampled.tested_from
from sampled
left join {{ ref('tagtide', 'srv_titles') }} as titles
    on sampled.resource_key = titles.resource_key and sampled.posted_at >= titles.titled_at
