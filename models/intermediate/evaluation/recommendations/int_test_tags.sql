{{ config(enabled=var('evaluate')) }}

{% set most_queries = 5000 %}

with test_posts as (
    select
        posts.*,
        count(*) over (partition by posts.resource_key) as resource_posts
    from {{ ref('tagtide', 'int_posts') }} as posts
    inner join {{ ref('tagtide', 'int_test_periods') }} as test_periods
        on posts.period_index between test_periods.first_period_index and test_periods.last_period_index
),

last_earlier_posts as (
    {{ last_posts(posts_before_test()) }}
),

completion_tags as (
    select
        post_key,
        {{ size('tag_keys') }} as tags,
        {{ explode('tag_keys') }} as tag_key
    from test_posts
    where {{ size('tag_keys') }} > 1
),

completion_halves as (
    select
        post_key,
        tag_key,
        row_number() over (partition by post_key order by md5(concat_ws(' ', post_key, tag_key)))
        <= tags / 2 as is_given
    from completion_tags
),

busy_resource_tags as (
    select
        resource_key,
        coalesce(user_key, post_key) as poster,
        {{ explode('tag_keys') }} as tag_key
    from test_posts
    where resource_posts >= {{ var('min_test_posts') }}
),

agreed_tags as (
    select
        resource_key,
        tag_key
    from busy_resource_tags
    where resource_key in (select last_earlier_posts.resource_key from last_earlier_posts)
    group by resource_key, tag_key
    having count(distinct poster) >= 2
),

test_tags as (
    select
        'completion' as protocol,
        post_key as subject_key,
        tag_key,
        is_given
    from completion_halves
    union all
    select
        'paper' as protocol,
        resource_key as subject_key,
        tag_key,
        false as is_given
    from agreed_tags
    union all
    select
        'paper' as protocol,
        resource_key as subject_key,
        {{ explode('tag_keys') }} as tag_key,
        true as is_given
    from last_earlier_posts
    where resource_key in (select agreed_tags.resource_key from agreed_tags)
)

-- A row is a given tag or a relevant one. Under the paper's protocol a tag may have a row as each.
select
    protocol,
    cast(dense_rank() over (order by protocol, subject_key) as integer) as query_key,
    tag_key,
    is_given
from test_tags
-- As in recommend_tags, a given tag that was never seen is ignored.
where not is_given or tag_key in (select priors.tag_key from {{ ref('tagtide', 'int_earlier_priors') }} as priors)
qualify dense_rank() over (partition by protocol order by md5(cast(subject_key as string))) <= {{ most_queries }}
