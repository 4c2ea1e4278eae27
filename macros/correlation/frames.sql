{# Frames slide along the calendar by one period. Those with no data are left out, and the rest numbered from 1. #}
{% macro frames(periods, period) %}
with memberships as (
    select
        periods.*,
        period.frame_periods,
        {{ explode(integers('periods.period_index - period.frame_periods + 1', 'periods.period_index')) }}
            as first_period_index
    from {{ periods }} as periods
    cross join {{ period }} as period
),

frames as (
    select
        first_period_index,
        first_period_index + frame_periods - 1 as last_period_index,
        first_period_index + cast(floor((frame_periods - 1) / 2) as integer) as centre_period_index,
        min(period_number) as first_period_number,
        max(period_number) as last_period_number,
        cast(sum(uses) as bigint) as uses
    from memberships
    group by all
)

select
    cast(row_number() over (order by frames.first_period_index) as smallint) as frame,
    frames.*,
    {{ period_start('frames.first_period_index') }} as first_day,
    {{ period_end('frames.last_period_index') }} as last_day,
    {{ period_start('frames.centre_period_index') }} as period_start,
    {{ month_of(period_start('frames.centre_period_index')) }} as month
from frames
cross join {{ period }} as period
where
    frames.first_period_index >= (select min(period_index) from {{ periods }})
    and frames.last_period_index <= (select max(period_index) from {{ periods }})
{% endmacro %}
