{{ config(enabled=var('evaluate')) }}

-- Topics are left out, as they were drawn from the whole log.
with tag_series as (
    select * from {{ ref('tagtide', 'int_series') }}
    where tag_a_key > 0
),

forecasts as (
    {{ forecasts(
        examples='tag_series',
        subjects='tag_series',
        periods=ref('tagtide', 'int_periods'),
        cutoffs=ref('tagtide', 'int_forecast_cutoffs')
    ) }}
)

select
    cutoff,
    tag_a_key as tag_key,
    forecast,
    forecast_low,
    forecast_high,
    emergence
from forecasts
