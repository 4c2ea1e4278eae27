select (date_trunc(build_info.period, build_info.last_day) + (ahead.step || ' ' || build_info.period)::interval)::date
    as period_start
from build_info
cross join unnest(generate_series(1, build_info.forecast_periods)) as ahead (step)
order by ahead.step
