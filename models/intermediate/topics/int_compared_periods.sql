{{ config(materialized='view') }}

{% set earlier_spans = 2 %}

with spans as (
    select
        trend_window.periods,
        least(period.recent_periods, floor(trend_window.periods / 2)) as recent_periods
    from {{ ref('tagtide', 'int_window') }} as trend_window
    cross join {{ ref('tagtide', 'int_period') }} as period
)

select
    periods.period_number,
    periods.period_index,
    periods.period_number > spans.periods - spans.recent_periods as is_recent
from {{ ref('tagtide', 'int_periods') }} as periods
inner join spans on periods.period_number > spans.periods - {{ 1 + earlier_spans }} * spans.recent_periods
