-- A period with no data has null uses.
with tag_totals as (
    select
        period_start,
        sum(uses)::bigint as uses
    from tag_history
    group by period_start
),

post_totals as (
    select
        period_start,
        round(max(uses / share))::bigint as posts
    from topic_history
    where uses > 0
    group by period_start
)

select
    chosen_periods.period_start,
    tag_totals.uses,
    post_totals.posts
from chosen_periods
left join tag_totals on chosen_periods.period_start = tag_totals.period_start
left join post_totals on chosen_periods.period_start = post_totals.period_start
order by chosen_periods.period_start
