with post_topics as (
    {{ post_topics(ref('tagtide', 'int_posts'), ref('tagtide', 'int_topic_tags')) }}  -- noqa: PRS
),

topic_posts as (
    select
        topic_key,
        period_index,
        count(*) as posts
    from post_topics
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
