{{ config(enabled=var('evaluate')) }}

-- The last moment whose forecast can be checked, and three whose emergence can be too.

{% set fewest_known_periods = 3 %}

with moments as (
    select
        period.forecast_periods,
        period.recent_periods,
        trend_window.periods,
        {{ explode(integers(0, 3)) }} as spans_back
    from {{ ref('tagtide', 'int_window') }} as trend_window
    cross join {{ ref('tagtide', 'int_period') }} as period
),

cutoffs as (
    select
        periods - greatest(spans_back * recent_periods, forecast_periods) as cutoff,
        1 as first_ahead,
        forecast_periods as last_ahead
    from moments
)

select * from cutoffs
where cutoff >= {{ fewest_known_periods }}
