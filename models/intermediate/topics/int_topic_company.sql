{% set totals = [(0, 'topic_key', 'post_topics'), ('tag_key', 0, 'tag_uses'), (0, 0, 'posts')] %}

with posts as (
    select
        posts.*,
        compared_periods.is_recent
    from {{ ref('tagtide', 'int_topic_sample') }} as posts
    inner join {{ ref('tagtide', 'int_compared_periods') }} as compared_periods
        on posts.period_index = compared_periods.period_index
),

exploded as (
    select
        post_key,
        person_key,
        resource_key,
        is_recent,
        {{ explode('tag_keys') }} as tag_key
    from posts
),

tag_uses as {{ computed_once() }} (
    select
        exploded.*,
        topic_tags.topic_key
    from exploded
    left join {{ ref('tagtide', 'int_topic_tags') }} as topic_tags on exploded.tag_key = topic_tags.tag_key
    where topic_tags.is_general is not true
),

post_topics as {{ computed_once() }} (
    select
        post_key,
        person_key,
        resource_key,
        is_recent,
        topic_key,
        count(*) as members
    from tag_uses
    where topic_key is not null
    group by all
),

-- Key 0 stands for any tag, and for any topic.
appearances as {{ computed_once() }} (
    select
        tag_uses.tag_key,
        post_topics.topic_key,
        tag_uses.person_key,
        tag_uses.resource_key,
        tag_uses.is_recent
    from tag_uses
    inner join post_topics on tag_uses.post_key = post_topics.post_key
    -- A tag is no company for itself.
    where post_topics.members > 1 or tag_uses.topic_key is distinct from post_topics.topic_key
    {% for tag_key, topic_key, source in totals %}
        union all
        select
            {{ tag_key }} as tag_key,
            {{ topic_key }} as topic_key,
            person_key,
            resource_key,
            is_recent
        from {{ source }}
    {% endfor %}
),

by_voter as (
    {% for voter in ['person', 'resource'] %}
        select
            tag_key,
            topic_key,
            '{{ voter }}' as voter,
            count(*) as posts,
            count(*) filter (where is_recent) as recent_posts
        from appearances
        group by tag_key, topic_key, {{ voter }}_key
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    tag_key,
    topic_key,
    voter,
    cast(sum(recent_posts) as bigint) as posts_now,
    cast(sum(posts - recent_posts) as bigint) as posts_before,
    count(*) as votes,
    -- Each has one vote, split between then and now as its posts are.
    round(sum(recent_posts / posts), 6) as votes_now
from by_voter
group by all
having count(*) >= {{ min_votes('pair') }}
