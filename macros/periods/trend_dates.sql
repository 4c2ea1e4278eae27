{# The rows of `log_dates` that trends cover: from when the log took off to its real end, or the months that are set. #}
{% macro trend_dates(log_dates) %}
{% set longest_lull_days = 200 %}
{% set longest_pause_days = 3 * 366 %}
{% set fewest_dates = 3 %}

with months as (
    select
        month_index,
        sum(uses) as uses,
        row_number() over (order by sum(uses) desc) as busyness_rank
    from {{ log_dates }}
    group by month_index
),

-- A median, so that one bulk import does not set the standard.
busy_month as (
    select median(uses) as uses from months
    where busyness_rank <= 12
),

dates as (
    select
        log_dates.*,
        log_dates.day_index - lag(log_dates.day_index) over (order by log_dates.day_index) as gap,
        0.05 * busy_month.uses as active_uses,
        -- A month needs 5% of a busy month's uses, or 1% if it has a thousand uses to measure by.
        months.uses >= busy_month.uses * case when months.uses >= 1000 then 0.01 else 0.05 end as is_active
    from {{ log_dates }} as log_dates
    inner join months on log_dates.month_index = months.month_index
    cross join busy_month
),

-- What counts as a silence depends on how long the log is, and on how far apart its dates usually are.
lull as (
    select greatest(3 * median(gap), least(count(*) / 2, {{ longest_lull_days }})) as days from dates
),

breaks as (
    select
        dates.*,
        dates.gap > lull.days and not (
            dates.gap <= {{ longest_pause_days }}
            and dates.is_active
            and lag(dates.is_active) over (order by dates.day_index)
        ) as follows_silence
    from dates
    cross join lull
),

dates_in_runs as (
    select
        *,
        count(case when follows_silence then 1 end) over (order by day_index) as run
    from breaks
),

runs as (
    select
        min(day_index) filter (where is_active) as first_active_day_index,
        max(day_index) as last_day_index,
        count(*) >= {{ fewest_dates }} and sum(uses) >= max(active_uses) as is_sustained,
        sum(uses) as uses
    from dates_in_runs
    group by run
),

-- The other runs are stray dates.
real_runs as (
    select * from runs
    qualify is_sustained or (not bool_or(is_sustained) over () and uses = max(uses) over ())
),

bounds as (
    select
        coalesce(min(first_active_day_index), min(last_day_index)) as first_day_index,
        max(last_day_index) as last_day_index
    from real_runs
)

select log_dates.*
from {{ log_dates }} as log_dates
cross join bounds
where
    {{ is_in_set_months('log_dates.month_index') }}
    {% if not var('first_month') %}and log_dates.day_index >= bounds.first_day_index{% endif %}
    {% if not var('last_month') %}and log_dates.day_index <= bounds.last_day_index{% endif %}
{% endmacro %}
