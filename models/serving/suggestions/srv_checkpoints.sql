-- Site-wide statistics and the blend's weights are frozen at checkpoints, and a request uses the last one before it.
-- They depend only on the past: four fall while the log doubles, two from 2^15 posts on, and one from 2^19.
{% set window_posts = 100000 %}
{% set far_seconds = 10 ** 15 %}
{% set is_recent -%}
    moments.posts_so_far - running.posts_so_far < least(moments.posts_so_far, {{ window_posts }}) / 8
{%- endset %}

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
            cast(floor(posts.ended_at / 3600) + 1 as bigint) * 3600,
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
        floor(least(4 * doublings, 2 * doublings + 30, doublings + 49)) as growth_steps
    from running
),

moments as (
    select
        growth.hour_end as valid_from,
        growth.posts_so_far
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
        min(running.hour_start) as window_from,
        sum(running.posts) as window_posts,
        min(running.hour_start) filter (where {{ is_recent }}) as recent_from,
        sum(running.posts) filter (where {{ is_recent }}) as recent_posts
    from moments
    inner join running
        on running.posts_so_far between moments.posts_so_far - {{ window_posts - 1 }} and moments.posts_so_far
    group by moments.valid_from
    union all
    select
        {{ -far_seconds }} as valid_from,
        null as window_from,
        0 as window_posts,
        null as recent_from,
        0 as recent_posts
)

select
    cast(row_number() over in_time - 1 as integer) as checkpoint_key,
    valid_from,
    coalesce(lead(valid_from) over in_time, {{ far_seconds }}) as valid_until,
    lag(valid_from) over in_time as previous_from,
    window_from,
    cast(window_posts as bigint) as window_posts,
    recent_from,
    cast(recent_posts as bigint) as recent_posts,
    (select log_span.as_of from {{ ref('tagtide', 'int_log_span') }} as log_span) as as_of
from windows
window in_time as (order by valid_from)
order by checkpoint_key
