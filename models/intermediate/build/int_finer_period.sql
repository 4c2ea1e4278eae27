{{ config(materialized='view') }}

with lengths as (
    {{ period_lengths() }}
),

allowed as (
    select lengths.*
    from lengths
    cross join {{ ref('tagtide', 'int_period') }} as chosen
    left join lengths as finest on chosen.date_precision = finest.period
    where finest.period is null or lengths.periods_per_year <= finest.periods_per_year
),

long_enough as (
    select
        allowed.period,
        allowed.periods_per_year
    from {{ ref('tagtide', 'int_trend_dates') }} as dates
    cross join allowed
    group by allowed.period, allowed.periods_per_year
    having
        count(distinct {{ period_index('dates.day_index', 'dates.month_index', 'allowed') }})
        >= {{ fewest_periods() }}
)

select min_by(period, periods_per_year) as period from long_enough
