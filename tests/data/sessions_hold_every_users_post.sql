with in_sessions as (
    select coalesce(sum(posts), 0) as posts from {{ ref('tagtide', 'sessions') }}
),

in_log as (
    select count(user_key) as posts from {{ ref('tagtide', 'int_posts') }}
)

select
    in_sessions.posts as session_posts,
    in_log.posts as log_posts
from in_sessions
inner join in_log on in_sessions.posts <> in_log.posts
