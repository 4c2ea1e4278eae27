{# About how many pairs of tags the sample may hold. This bounds all the work on topics but their history. #}
{% set most_meetings = 2000000 %}
{% set fewest_users = 100 %}

with sizes as (
    select
        (select sum(uses) from {{ ref('tagtide', 'int_log_periods') }}) as uses,
        (select count(*) from {{ ref('tagtide', 'int_posts') }}) as posts,
        (select count(*) from {{ ref('tagtide', 'int_users') }}) as users
),

design as (
    select
        cast(ceil(pow(uses, 2) / nullif(posts, 0) / {{ most_meetings }}) as integer) as stride,
        users >= {{ fewest_users }} as has_crowd
    from sizes
)

select
    posts.post_key,
    posts.resource_key,
    -- In a log of a few people, their habits are all there is to find, so each resource stands for a person.
    coalesce(case when design.has_crowd then posts.user_key end, -posts.resource_key) as person_key,
    posts.period_index,
    posts.tag_keys
from {{ ref('tagtide', 'int_posts') }} as posts
cross join design
where
    -- The large prime keeps keys that run in step from falling on the same remainder.
    (posts.post_key % 1000003 * 7919 + posts.resource_key) % 1000003 % design.stride = 0
    and {{ size('posts.tag_keys') }} <= {{ most_tags_for_topics() }}
