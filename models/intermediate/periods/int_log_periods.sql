select
    calendar.period_index,
    {{ period_start('calendar.period_index') }} as period_start,
    {{ period_end('calendar.period_index') }} as period_end,
    {{ season('calendar.period_index') }} as season,
    cast(sum(calendar.uses) as bigint) as uses,
    min(calendar.day_index) as first_day_index,
    max(calendar.day_index) as last_day_index,
    -- A week or year that first_month or last_month cuts through is not.
    bool_and({{ is_in_set_months('calendar.month_index') }}) as is_in_set_months
from {{ ref('tagtide', 'int_calendar') }} as calendar
cross join {{ ref('tagtide', 'int_period') }} as period
group by all
