-- Every period of the trend window, with data or without. Each series on the page has a slot for each.
create or replace temp table chosen_periods as
with calendar as (
    select
        unnest(generate_series(date_trunc(period, first_day), last_day, ('1 ' || period)::interval))::date
            as period_start
    from build_info
)

select
    period_start,
    row_number() over (order by period_start) - 1 as slot
from calendar
