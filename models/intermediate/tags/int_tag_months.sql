-- Distinct resources do not add up across periods, so the log is read again, but only if periods are not months.
with period as (
    select * from {{ ref('tagtide', 'int_period') }}
),

days_to_read as (
    select calendar.day_index
    from {{ ref('tagtide', 'int_calendar') }} as calendar
    inner join period on period.period <> 'month'
)

select
    tag_periods.tag_key,
    tag_periods.period_index as month_index,
    tag_periods.resources,
    tag_periods.uses
from {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
inner join period on period.period = 'month'
union all
select
    tag_uses.tag_key,
    tag_uses.month_index,
    count(distinct tag_uses.resource_key) as resources,
    count(*) as uses
from {{ ref('tagtide', 'int_tag_uses') }} as tag_uses
inner join days_to_read on tag_uses.day_index = days_to_read.day_index
group by all
