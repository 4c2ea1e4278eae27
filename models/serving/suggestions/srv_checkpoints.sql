-- Site-wide statistics are frozen at checkpoints, and a request uses the last one before it.
-- They depend only on the past, and grow rarer as the log grows.
{% set steps_per_doubling = 4 %}
{# From this many doublings of the posts on, there are half as many steps, and from the second half again. #}
{% set slower_from, slowest_from = 15, 19 %}
{% set window_posts = 100000 %}
{# Texts come from the end of a window. #}
{% set sample_posts = 25000 %}
{% set recent_share = 0.125 %}
{% set hour_seconds = 3600 %}
{% set later_posts = 'moments.posts_so_far - running.posts_so_far' %}
{% set is_recent = later_posts ~ ' < least(moments.posts_so_far, ' ~ window_posts ~ ') * ' ~ recent_share %}

with span as (
    select
        last_tagged_at + 1 as log_end,
        least(as_of, last_tagged_at + 1) as as_of
    from {{ ref('tagtide', 'int_log_span') }}
),

-- Hours, cut short at as_of and at the log's end, where the last checkpoints fall.
hours as (
    select
        least(
            cast(floor(posts.ended_at / {{ hour_seconds }}) + 1 as bigint) * {{ hour_seconds }},
            case when posts.ended_at < span.as_of then span.as_of else span.log_end end
        ) as hour_end,
        min(posts.ended_at) as hour_start,
        count(*) as posts
    from {{ ref('tagtide', 'int_posts') }} as posts
    cross join span
    group by all
),

running as (
    select
        *,
        sum(posts) over (order by hour_end) as posts_so_far,
        round(log2(sum(posts) over (order by hour_end)), 9) as doublings
    from hours
),

growth as (
    select
        *,
        floor({{ steps_per_doubling }} * (
            doublings - greatest(doublings - {{ slower_from }}, 0) / 2 - greatest(doublings - {{ slowest_from }}, 0) / 4
        )) as growth_steps
    from running
),

moments as (
    select
        growth.hour_end as valid_from,
        growth.posts_so_far,
        growth.posts_so_far * (pow(2, case
            when growth.doublings < {{ slower_from }} then 1 when growth.doublings < {{ slowest_from }} then 2 else 4
        end / {{ steps_per_doubling }}) - 1) as expected_posts
    from growth
    cross join span
    window in_time as (order by growth.hour_end)
    qualify
        growth.growth_steps > lag(growth.growth_steps, 1, -1) over in_time
        or (growth.hour_end <= span.as_of and lead(growth.hour_start) over in_time >= span.as_of)
        or lead(growth.hour_start) over in_time is null
),

windows as (
    select
        moments.valid_from,
        least(max(moments.expected_posts), {{ window_posts }}) as expected_posts,
        min(running.hour_start) as window_from,
        sum(running.posts) as window_posts,
        min(running.hour_start) filter (where {{ later_posts }} < {{ sample_posts }}) as sample_from,
        min(running.hour_start) filter (where {{ is_recent }}) as recent_from,
        sum(running.posts) filter (where {{ is_recent }}) as recent_posts
    from moments
    inner join running
        on running.posts_so_far between moments.posts_so_far - {{ window_posts - 1 }} and moments.posts_so_far
    group by moments.valid_from
    union all
    select
        {{ -far_seconds() }} as valid_from,
        0 as expected_posts,
        null as window_from,
        0 as window_posts,
        null as sample_from,
        null as recent_from,
        0 as recent_posts
)

select
    cast(row_number() over in_time - 1 as integer) as checkpoint_key,
    valid_from,
    coalesce(lead(valid_from) over in_time, {{ far_seconds() }}) as valid_until,
    lag(valid_from) over in_time as previous_from,
    cast(ceil(lag(expected_posts) over in_time) as bigint) as expected_posts,
    window_from,
    cast(window_posts as bigint) as window_posts,
    sample_from,
    recent_from,
    cast(recent_posts as bigint) as recent_posts,
    (select log_span.as_of from {{ ref('tagtide', 'int_log_span') }} as log_span) as as_of
from windows
window in_time as (order by valid_from)
order by checkpoint_key
