{% set enough_posts = 3000 %}

-- The end of the trend window rather than of the log, which may trail off or hold stray dates.
with months as (
    select
        posts.month_index,
        count(*) as posts
    from {{ ref('tagtide', 'int_posts') }} as posts
    inner join {{ ref('tagtide', 'int_window') }} as trend_window on posts.month_index <= trend_window.last_month_index
    group by posts.month_index
),

counted_back as (
    select
        month_index,
        max(month_index) over () - month_index as months_back,
        sum(posts) over (order by month_index desc) - posts as later_posts,
        sum(posts) over () as all_posts,
        month_index > min(month_index) over () as has_earlier_month
    from months
)

select
    min(month_index) as first_month_index,
    max(month_index) as last_month_index
from counted_back
where
    has_earlier_month
    {% if var('test_months') %}
        and months_back < {{ var('test_months') }}
    {% else %}
        and later_posts < least({{ enough_posts }}, all_posts / 5)
    {% endif %}
