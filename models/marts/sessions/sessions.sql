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
),

sessions as (
    select
        user_id,
        cast(session_number as integer) as session_number,
        min(posted_at) as started_at,
        max(ended_at) as ended_at,
        cast(count(*) as integer) as posts
    from numbered
    group by user_id, session_number
)

select
    sessions.user_id,
    sessions.session_number,
    {{ utc_time('sessions.started_at + at_start.seconds_ahead') }} as started_at,
    {{ utc_time('sessions.ended_at + at_end.seconds_ahead') }} as ended_at,
    sessions.posts
from sessions
inner join {{ ref('tagtide', 'srv_zone_offsets') }} as at_start
    on sessions.started_at >= at_start.valid_from and sessions.started_at < at_start.valid_until
inner join {{ ref('tagtide', 'srv_zone_offsets') }} as at_end
    on sessions.ended_at >= at_end.valid_from and sessions.ended_at < at_end.valid_until
