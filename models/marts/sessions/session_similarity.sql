-- Exact up to both limits. Past the first it samples users, and past the second the posts whose neighbours it reads.
{% set most_log_rows = 2000000 %}
{% set most_pairs = 10000000 %}
{% set half_day_seconds = 43200 %}

with all_intervals as (
    select {{ explode(array_of([10, 30] + range(144, 1441, 144) | list)) }} as interval_minutes
),

-- Posts with the same date or hour may lie that far apart, so a shorter interval would claim too much.
intervals as (
    select all_intervals.interval_minutes
    from all_intervals
    cross join {{ ref('tagtide', 'int_period') }} as dates
    where all_intervals.interval_minutes >= case dates.date_precision
        when 'second' then 0
        when 'hour' then 60
        when 'day' then 1440
    end
),

users as (
    select user_key
    from {{ ref('tagtide', 'int_users') }}
    qualify
        sum(log_rows) over (order by md5(cast(user_id as string)), user_key rows unbounded preceding) - log_rows
        < {{ most_log_rows }}
),

posts as (
    select
        posts.post_key,
        posts.user_key,
        posts.posted_at,
        posts.tag_keys,
        cast(floor(posts.posted_at / {{ half_day_seconds }}) as integer) as half_day
    from {{ ref('tagtide', 'int_posts') }} as posts
    inner join users on posts.user_key = users.user_key
),

shuffled as (
    select
        *,
        count(*) over (partition by user_key, half_day) as half_day_posts,
        row_number() over (partition by user_key, half_day order by md5(cast(post_key as string))) as draw
    from posts
),

with_quotas as (
    select
        *,
        least(half_day_posts, ceil(half_day_posts * {{ most_pairs }} / sum(half_day_posts) over ())) as quota
    from shuffled
),

centres as (
    select
        post_key,
        user_key,
        posted_at,
        tag_keys,
        half_day_posts / quota as posts_represented,
        {{ explode(integers('half_day - 1', 'half_day + 1')) }} as half_day
    from with_quotas
    where draw <= quota
),

overlaps_with_neighbours as (
    select
        centres.user_key,
        centres.post_key,
        centres.posts_represented,
        centres.tag_keys,
        neighbours.tag_keys as neighbour_tag_keys,
        abs(centres.posted_at - neighbours.posted_at) as seconds_apart,
        {{ shared_tags('centres.tag_keys', 'neighbours.tag_keys') }} as shared_tags
    from centres
    inner join posts as neighbours on centres.user_key = neighbours.user_key and centres.half_day = neighbours.half_day
    where
        centres.post_key <> neighbours.post_key
        and abs(centres.posted_at - neighbours.posted_at) <= {{ half_day_seconds }}
),

-- Each pair is summed once, under the shortest interval that can hold it.
rings as (
    select
        user_key,
        post_key,
        posts_represented,
        case
            when seconds_apart <= 10 * 30 then 10
            when seconds_apart <= 30 * 30 then 30
            else ceil(seconds_apart / (144 * 30)) * 144
        end as shortest_interval,
        sum({{ jaccard('shared_tags', 'tag_keys', 'neighbour_tag_keys') }}) as summed_jaccard,
        count(*) as neighbours
    from overlaps_with_neighbours
    group by all
),

post_means as (
    select
        intervals.interval_minutes,
        rings.user_key,
        rings.post_key,
        rings.posts_represented,
        sum(rings.summed_jaccard) / sum(rings.neighbours) as mean_jaccard
    from rings
    inner join intervals on rings.shortest_interval <= intervals.interval_minutes
    group by all
),

user_means as (
    select
        interval_minutes,
        user_key,
        sum(mean_jaccard * posts_represented) / sum(posts_represented) as mean_jaccard
    from post_means
    group by all
)

select
    interval_minutes,
    round(avg(mean_jaccard), 9) as mean_jaccard,
    count(*) as users
from user_means
group by interval_minutes
order by interval_minutes
