with periods as (
    select
        periods.period_number,
        periods.period_start,
        periods.period_number > trend_window.periods - coalesce(timeline.recent_periods, trend_window.periods)
        and max({{ month_index('periods.period_start') }}) over () - {{ month_index('periods.period_start') }} < 12
            as is_now,
        periods.period_number > trend_window.periods - period.recent_periods as is_recent
    from {{ ref('tagtide', 'int_periods') }} as periods
    cross join {{ ref('tagtide', 'int_window') }} as trend_window
    cross join {{ ref('tagtide', 'int_period') }} as period
    left join {{ ref('tagtide', 'int_timeline') }} as timeline on true
),

usage as (
    select
        uses.family,
        uses.tag_key,
        min(uses.period_number) as first_period_number,
        coalesce(sum(uses.uses) filter (where periods.is_now), 0) as uses_now,
        min(periods.period_start) filter (where periods.is_now) as now_from,
        cast(sum(uses.uses) filter (where periods.is_recent) as bigint) as recent_uses
    from {{ ref('tagtide', 'int_uses') }} as uses
    inner join periods on uses.period_number = periods.period_number
    group by all
),

-- With no discovery, there is no sign of a move.
outlooks as (
    select
        usage.tag_key,
        usage.recent_uses,
        coalesce(courses.status, 'steady') as status,
        greatest(coalesce(courses.since, 1), usage.first_period_number) as since,
        coalesce(courses.level_now, usage.uses_now / nullif(whole.uses_now, 0), 0) as share_now,
        case when courses.status != 'steady' then courses.level_before end as share_before,
        case when courses.status != 'steady' then courses.before_from end as before_from,
        case when courses.status != 'steady' then courses.before_to end as before_to,
        coalesce(courses.now_from, whole.now_from) as now_from
    from usage
    inner join usage as whole on usage.family = whole.family and whole.tag_key = 0 and usage.tag_key != 0
    left join {{ ref('tagtide', 'int_courses') }} as courses
        on usage.tag_key = courses.tag_a_key and usage.tag_key = courses.tag_b_key
)

select
    outlooks.tag_key,
    outlooks.status,
    periods.period_start as since,
    outlooks.share_now,
    forecasts.forecast,
    forecasts.forecast_low,
    forecasts.forecast_high,
    -- Neither a new name nor a stray use of a dead one is an emerging subject.
    case
        when outlooks.status = 'gone' or (outlooks.status != 'steady' and renames.tag_key is not null)
            then least(forecasts.emergence, 0)
        else forecasts.emergence
    end as emergence,
    renames.other_key as explained_by_key,
    outlooks.share_before,
    outlooks.recent_uses,
    outlooks.before_from,
    outlooks.before_to,
    outlooks.now_from
from outlooks
inner join periods on outlooks.since = periods.period_number
inner join {{ ref('tagtide', 'int_forecasts') }} as forecasts on outlooks.tag_key = forecasts.tag_a_key
left join {{ ref('tagtide', 'int_timeline') }} as timeline on true
left join {{ ref('tagtide', 'int_renames') }} as renames
    on
        outlooks.tag_key = renames.tag_key
        and outlooks.since <= renames.period_number + timeline.recent_periods
        and renames.direction = coalesce(
            {{ direction_of('outlooks.status') }},
            case when outlooks.since >= renames.period_number - timeline.brief_periods then 'rising' end
        )
