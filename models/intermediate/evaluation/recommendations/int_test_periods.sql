{{ config(enabled=var('evaluate')) }}

{% set enough_posts = 3000 %}

-- The end of the trend window rather than of the log, which may hold stray dates.
with post_counts as (
    select
        posts.period_index,
        count(*) as posts
    from {{ ref('tagtide', 'int_posts') }} as posts
    inner join {{ ref('tagtide', 'int_window') }} as trend_window
        on posts.period_index <= trend_window.last_period_index
    group by posts.period_index
),

counted_back as (
    select
        periods.*,
        max({{ month_index('periods.period_start') }}) over ()
        - {{ month_index('periods.period_start') }} as months_back,
        sum(post_counts.posts) over (order by periods.period_index desc) - post_counts.posts as later_posts,
        sum(post_counts.posts) over () as all_posts,
        periods.period_index > min(periods.period_index) over () as has_earlier_period
    from {{ ref('tagtide', 'int_log_periods') }} as periods
    inner join post_counts on periods.period_index = post_counts.period_index
)

select
    min(period_index) as first_period_index,
    max(period_index) as last_period_index,
    min(period_start) as first_day,
    max(period_end) as last_day
from counted_back
where
    has_earlier_period
    {% if var('test_months') %}
        and months_back < {{ var('test_months') }}
    {% else %}
        and later_posts < least({{ enough_posts }}, all_posts / 5)
    {% endif %}
