{{ config(materialized='view') }}

with posts as (
    select
        users.user_id,
        posts.post_number,
        posts.posted_at,
        posts.ended_at,
        cast({{ is_topic_switch(var('kappa')) }} as integer) as switches
    from {{ ref('tagtide', 'srv_user_posts') }} as posts
    inner join {{ ref('tagtide', 'srv_users') }} as users on posts.user_key = users.user_key
),

-- Partitioned by the id, so that a filter on one user reaches the scans.
numbered as (
    {{ summed_posts('posts', 'user_id', 'switches', 'session_number') }}
)

select
    user_id,
    cast(session_number as integer) as session_number,
    {{ local_time('min(posted_at)') }} as started_at,
    {{ local_time('max(ended_at)') }} as ended_at,
    cast(count(*) as integer) as posts
from numbered
group by user_id, session_number
