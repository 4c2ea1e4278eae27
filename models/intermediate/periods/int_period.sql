{% set fewest_months = 12 %}
{% set fewest_weeks = 10 %}

with lengths as (
    {{ period_lengths() }}
),

span as (
    select
        max(month_index) - min(month_index) + 1 as months,
        max(day_index) - min(day_index) + 1 as days
    from {{ ref('tagtide', 'int_trend_dates') }}
),

wanted as (
    select
        dates.date_precision,
        {% if var('min_months') or var('frame_months') %}
            'month' as period,
            'month' as finest_period
        {% else %}
            case
                when '{{ var("period") }}' <> 'auto' then '{{ var("period") }}'
                when dates.has_bare_years then 'year'
                when span.days is null or span.months >= {{ fewest_months }} then 'month'
                when span.days >= 7 * {{ fewest_weeks }} then 'week'
                else 'day'
            end as period,
            dates.date_precision as finest_period
        {% endif %}
    from span
    cross join {{ ref('tagtide', 'int_date_precision') }} as dates
)

-- A period is never finer than the dates.
select
    lengths.*,
    case when lengths.period = 'year' then 1 else 3 end as forecast_periods,
    case when lengths.period = 'year' then 3 else 12 end as recent_periods,
    {{ var('frame_months') or 'case when lengths.period_months > 1 then 1 else 3 end' }} as frame_periods,
    wanted.date_precision
from lengths
inner join wanted on lengths.period in (wanted.period, wanted.finest_period)
order by lengths.periods_per_year
limit 1
