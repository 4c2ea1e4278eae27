-- A period with no data has null uses.
select
    chosen_periods.period_start,
    sum(tag_history.uses)::bigint as uses
from chosen_periods
left join tag_history on chosen_periods.period_start = tag_history.period_start
group by chosen_periods.period_start
order by chosen_periods.period_start
