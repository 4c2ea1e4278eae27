{# The periods that hold any of `trend_dates`, numbered without gaps: a period with no data is missing, not zero. #}
{% macro window_periods(log_periods, trend_dates) %}
with bounds as (
    select
        min(day_index) as first_day_index,
        max(day_index) as last_day_index
    from {{ trend_dates }}
)

select
    cast(row_number() over (order by log_periods.period_index) as smallint) as period_number,
    log_periods.period_index,
    log_periods.period_start,
    log_periods.period_end,
    log_periods.season,
    log_periods.uses
from {{ log_periods }} as log_periods
inner join bounds
    on log_periods.last_day_index >= bounds.first_day_index and log_periods.first_day_index <= bounds.last_day_index
where log_periods.is_in_set_months
{% endmacro %}
