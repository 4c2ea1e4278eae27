with forecasts as (
    select * from {{ ref('tagtide', 'int_forecasts') }}
    union all
    select * from {{ ref('tagtide', 'int_pair_forecasts') }}
)

select * from forecasts
where not coalesce(forecast_low >= 0 and forecast between forecast_low and forecast_high and forecast_high <= 1, false)
