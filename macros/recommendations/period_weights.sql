{# How much each period counts towards what goes together now. #}
{% macro period_weights(log_periods, period) %}
{% set uses_per_full_month = 10000 %}

-- Ages are in months, and a quiet period ages the past by only part of its length. So a small log forgets slowly,
-- and gaps and stray dates change nothing.
with periods as (
    select
        log_periods.period_index,
        log_periods.uses,
        least(cast(log_periods.uses as double) / {{ uses_per_full_month }}, 12 / period.periods_per_year) as duration
    from {{ log_periods }} as log_periods
    cross join {{ period }} as period
),

ages as (
    select
        period_index,
        (sum(uses) over newest_first) - uses as later_uses,
        (count(*) over newest_first) - 1 as later_periods,
        (sum(duration) over newest_first) - duration / 2 as age
    from periods
    window newest_first as (order by period_index desc)
)

select
    period_index,
    cast(later_uses as bigint) as later_uses,
    later_periods,
    cast(pow(1 + age, -0.5) as float) as slow_weight,
    cast(pow(1 + age, -2.5) as float) as fast_weight
from ages
{% endmacro %}
