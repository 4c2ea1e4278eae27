-- Published views and macros look the zone's offsets up here, since some clients have no zone rules of their own.
{% set first_day = 'cast(least(floor(first_tagged_at / 86400) - 1, 0) as integer)' %}
{% set last_day = 47482 %}{# The start of 2100. #}
{% set far_seconds = 10 ** 15 %}

with days as (
    select {{ explode(integers(first_day, 0 if var('time_zone') == 'UTC' else last_day)) }} as day_number
    from {{ ref('tagtide', 'int_log_span') }}
),

day_starts as (
    select
        cast(day_number as bigint) * 86400 as day_start,
        day_number = min(day_number) over () as is_first
    from days
),

minutes as (
    select
        day_start,
        {{ explode(integers(0, 1440)) }} as minute_number
    from day_starts
    where is_first or {{ zone_offset('day_start') }} <> {{ zone_offset('day_start + 86400') }}
),

offsets as (
    select
        day_start + minute_number * 60 as moment,
        {{ zone_offset('day_start + minute_number * 60') }} as seconds_ahead
    from minutes
),

changes as (
    select * from offsets
    qualify seconds_ahead is distinct from lag(seconds_ahead) over (order by moment)
)

select
    case when row_number() over in_time = 1 then {{ -far_seconds }} else moment end as valid_from,
    coalesce(lead(moment) over in_time, {{ far_seconds }}) as valid_until,
    seconds_ahead
from changes
window in_time as (order by moment)
order by valid_from
