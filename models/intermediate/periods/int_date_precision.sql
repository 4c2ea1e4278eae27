{{ config(materialized='view') }}

{% set fewest_piled_years = 3 %}
{% set next_day = day_date('day_index + 1') %}

-- A date that is only a month or a year falls on its first day, or on the day before if it was meant in another zone.
with dates as (
    select
        *,
        floor(month_index / 12) as year_number,
        case when day({{ next_day }}) <= 2 then month({{ next_day }}) end as opens_month
    from {{ ref('tagtide', 'int_trend_dates') }}
),

shares as (
    select
        sum(round_uses) / sum(uses) as on_hours,
        sum(round_uses) filter (where first_tagged_at = last_tagged_at) / sum(uses) as on_days,
        sum(round_uses) filter (where opens_month is not null) / sum(uses) as on_months,
        sum(round_uses) filter (where opens_month % 3 = 1) / sum(uses) as on_quarters,
        sum(round_uses) filter (where opens_month = 1) / sum(uses) as on_years,
        count(*) > 2 and count(distinct dayofweek({{ next_day }})) = 1 as is_one_weekday
    from dates
),

-- Bare years among finer dates pile up on New Year's Day, where they would pass for a season.
years as (
    select
        sum(round_uses) filter (where opens_month = 1) >= greatest(
            0.05 * sum(uses), 2 * coalesce(avg(uses) filter (where opens_month is distinct from 1), 0)
        ) as is_piled
    from dates
    group by year_number
),

piles as (
    select count(*) filter (where is_piled) >= greatest({{ fewest_piled_years }}, count(*) / 3) as has_bare_years
    from years
)

select
    case
        when shares.on_years > 0.9 then 'year'
        when shares.on_quarters > 0.9 then 'quarter'
        when shares.on_months > 0.5 then 'month'
        when shares.on_days > 0.5 and shares.is_one_weekday then 'week'
        when shares.on_days > 0.5 then 'day'
        when shares.on_hours > 0.5 then 'hour'
        else 'second'
    end as date_precision,
    piles.has_bare_years
from shares
cross join piles
