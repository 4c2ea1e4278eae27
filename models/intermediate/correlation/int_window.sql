with months as (
    select
        month_index,
        uses,
        row_number() over (order by uses desc, month_index desc) as busyness_rank
    from {{ ref('tagtide', 'int_log_months') }}
),

-- A median, so that one bulk import does not set the standard.
busy_month as (
    select
        median(uses) as uses,
        min_by(month_index, busyness_rank) as busiest_month_index
    from months
    where busyness_rank <= 12
),

active_months as (
    select
        months.month_index,
        abs(months.month_index - busy_month.busiest_month_index) <= 6 as is_near_busiest,
        count(*) over (order by months.month_index range between 6 preceding and 6 following) as active_nearby
    from months
    cross join busy_month
    -- A month needs 5% of a busy month's uses, or 1% if it has a thousand uses to measure by.
    where months.uses >= busy_month.uses * case when months.uses >= 1000 then 0.01 else 0.05 end
),

bounds as (
    select
        {{ month_setting('first_month', otherwise='min(month_index)') }} as first_month_index,
        {{ month_setting('last_month', otherwise='max(month_index)') }} as last_month_index,
        count(*) as steady_months
    from active_months
    where active_nearby >= 3 or is_near_busiest
),

-- Months outside the log would be fitted as zeros.
within_log as (
    select
        greatest(bounds.first_month_index, min(months.month_index)) as first_month_index,
        least(bounds.last_month_index, max(months.month_index)) as last_month_index
    from bounds
    left join months on true
    group by bounds.first_month_index, bounds.last_month_index
)

select
    first_month_index,
    last_month_index,
    greatest(last_month_index - first_month_index + 2 - {{ (var('frame_months') or 3) }}, 0) as frames
from within_log
