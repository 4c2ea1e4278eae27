with tag_uses as (
    select
        post_key,
        period_index,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'int_posts') }}
),

topic_posts as (
    select
        topic_tags.topic_key,
        tag_uses.period_index,
        count(distinct tag_uses.post_key) as posts
    from tag_uses
    inner join {{ ref('tagtide', 'int_topic_tags') }} as topic_tags on tag_uses.tag_key = topic_tags.tag_key
    group by all
),

all_posts as (
    select
        period_index,
        count(*) as posts
    from {{ ref('tagtide', 'int_posts') }}
    group by period_index
)

select
    topics.topic_key,
    all_posts.period_index,
    coalesce(topic_posts.posts, 0) as uses,
    all_posts.posts as total
from all_posts
cross join {{ ref('tagtide', 'int_topics') }} as topics
left join topic_posts on topics.topic_key = topic_posts.topic_key and all_posts.period_index = topic_posts.period_index
