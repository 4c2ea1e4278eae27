with points as (
    select
        tag_a_key,
        tag_b_key,
        {{ day_index('cast(period_start as timestamp)') }} as day,
        amount / total as value
    from {{ ref('tagtide', 'int_observed') }}
),

series as (
    select
        tag_a_key,
        tag_b_key,
        {{ sorted('array_agg(' ~ struct_of(['day', 'value']) ~ ')') }} as points
    from points
    group by all
),

trends as (
    select
        found.tag_a_key,
        found.tag_b_key,
        found.test,
        case when found.test = 'season' then cast(month(periods.period_start) as integer) end as peak_month
    from {{ ref('tagtide', 'int_discoveries') }} as found
    inner join {{ ref('tagtide', 'int_periods') }} as periods on found.first_period_number = periods.period_number
    where found.test in ('shift', 'season')
),

fits as {{ computed_once() }} (
    select
        trends.*,
        fit_trend_line(series.points, trends.peak_month) as fit
    from series
    inner join trends on series.tag_a_key = trends.tag_a_key and series.tag_b_key = trends.tag_b_key
)

select
    tag_a_key,
    tag_b_key,
    test,
    peak_month,
    fit.*
from fits
