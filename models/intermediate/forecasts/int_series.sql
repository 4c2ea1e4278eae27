{{ sliced_by('int_log_periods', 'period_index', size=4000000, weight='uses') }}

with periods as (
    select * from {{ ref('tagtide', 'int_periods') }}
    where {{ in_slice('period_index') }}
),

days as (
    select
        calendar.day_index,
        periods.period_number
    from {{ ref('tagtide', 'int_calendar') }} as calendar
    inner join periods on calendar.period_index = periods.period_index
),

tag_periods as (
    select
        tag_uses.tag_key,
        days.period_number,
        count(*) as uses,
        -- Rows with no user may each be someone else's.
        count(distinct tag_uses.user_key) + count(*) - count(tag_uses.user_key) as people
    from {{ ref('tagtide', 'int_tag_uses') }} as tag_uses
    inner join days on tag_uses.day_index = days.day_index
    group by all
)

select
    tag_key as tag_a_key,
    tag_key as tag_b_key,
    period_number,
    uses / sum(uses) over (partition by period_number) as value,
    people / sum(people) over (partition by period_number) as broad_value,
    cast(people as double) as support
from tag_periods
union all
select
    -topic_periods.topic_key as tag_a_key,
    -topic_periods.topic_key as tag_b_key,
    periods.period_number,
    topic_periods.uses / topic_periods.total as value,
    topic_periods.uses / topic_periods.total as broad_value,
    cast(topic_periods.uses as double) as support
from {{ ref('tagtide', 'int_topic_periods') }} as topic_periods
inner join periods on topic_periods.period_index = periods.period_index
where topic_periods.uses > 0
