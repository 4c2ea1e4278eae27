with tag_series as (
    select * from {{ ref('tagtide', 'int_series') }}
    where tag_a_key > 0
),

latest as (
    select
        trend_window.periods as cutoff,
        1 as first_ahead,
        period.forecast_periods as last_ahead
    from {{ ref('tagtide', 'int_window') }} as trend_window
    cross join {{ ref('tagtide', 'int_period') }} as period
),

forecasts as (
    {{ forecasts(
        examples='tag_series', subjects=ref('tagtide', 'int_series'), periods=ref('tagtide', 'int_periods'), cutoffs='latest'
    ) }}
)

select
    tag_a_key,
    tag_b_key,
    level_now,
    forecast,
    forecast_low,
    forecast_high,
    emergence
from forecasts
