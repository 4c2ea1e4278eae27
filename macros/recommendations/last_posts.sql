{# The tags of each resource's last post. #}
{% macro last_posts(posts) %}
with last_times as (
    select
        resource_key,
        max(posted_at) as posted_at
    from {{ posts }}
    group by resource_key
),

last_posts as (
    select
        posts.resource_key,
        max_by(posts.tag_keys, posts.post_key) as tag_keys
    from {{ posts }} as posts
    inner join last_times on posts.resource_key = last_times.resource_key and posts.posted_at = last_times.posted_at
    group by posts.resource_key
)

select
    resource_key,
    tag_keys,
    min(resource_key) over (partition by tag_keys) as tag_set_key
from last_posts
{% endmacro %}
