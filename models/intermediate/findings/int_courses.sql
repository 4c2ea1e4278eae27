-- Where each subject with a discovery is going now, and its observed levels. Every table of findings defers to this.

-- A rise must end above this part of its best year.
{% set part_of_best = 0.5 %}

with discovered as (
    select
        tag_a_key,
        tag_b_key,
        bool_or(test = 'season') as is_seasonal
    from {{ ref('tagtide', 'int_discoveries') }}
    group by all
),

courses as {{ computed_once() }} (
    select
        discovered.*,
        timeline.recent_periods,
        timeline.brief_periods,
        timeline.last_period_number,
        current_course(subjects.subject, timeline.timeline, discovered.is_seasonal) as course
    from {{ ref('tagtide', 'int_subjects') }} as subjects
    inner join discovered on subjects.tag_a_key = discovered.tag_a_key and subjects.tag_b_key = discovered.tag_b_key
    cross join {{ ref('tagtide', 'int_timeline') }} as timeline
),

points as (
    select
        *,
        {{ month_index('period_start') }} as month_index
    from {{ ref('tagtide', 'int_observed') }}
),

with_years as (
    select
        *,
        sum(amount) over last_year / sum(total) over last_year as year_level,
        month_index - min(month_index) over subject as months_in,
        (max(month_index) over subject) - month_index as months_left,
        period_start = min(period_start) over subject as is_first,
        period_start = max(period_start) over subject as is_last,
        year(period_start) < max(year(period_start)) over subject
        and month_index = max(month_index) over (partition by tag_a_key, tag_b_key, year(period_start)) as ends_a_year
    from points
    window
        subject as (partition by tag_a_key, tag_b_key),
        last_year as (partition by tag_a_key, tag_b_key order by month_index range between 11 preceding and current row)
),

{% set spans = {
    'start_level': 'points.is_first or points.last_period_number <= courses.recent_periods',
    'level_before': 'points.last_period_number >= courses.course.first_before
        and points.first_period_number <= courses.course.last_before',
    'recent_level': 'points.is_last or (
        points.first_period_number > courses.last_period_number - courses.recent_periods and points.months_left < 12)',
    'latest_level': 'points.is_last or (
        points.first_period_number > courses.last_period_number - courses.brief_periods and points.months_left < 3)',
} %}

levels as (
    select
        courses.tag_a_key,
        courses.tag_b_key,
        courses.course.status as status,
        courses.course.since as since,
        courses.course.level_since as level_since,
        courses.course.level_since > courses.last_period_number - courses.recent_periods + 1
        and not courses.is_seasonal as has_just_moved,
        {% for name, condition in spans.items() %}
            round(
                sum(points.amount) filter (where {{ condition }}) / sum(points.total) filter (where {{ condition }}), 12
            ) as {{ name }},
            min(points.period_start) filter (where {{ condition }}) as {{ name }}_from,
            max(points.period_start) filter (where {{ condition }}) as {{ name }}_to,
        {% endfor %}
        max(points.year_level) filter (where points.months_in >= 11 or points.ends_a_year or points.is_last)
            as best_year_level,
        max(points.year_level) filter (where points.is_last) as last_year_level
    from with_years as points
    inner join courses on points.tag_a_key = courses.tag_a_key and points.tag_b_key = courses.tag_b_key
    group by all
),

with_level_now as (
    select
        *,
        case when has_just_moved then latest_level else recent_level end as level_now,
        case when has_just_moved then latest_level_from else recent_level_from end as now_from
    from levels
),

with_standing as (
    select
        *,
        round(least(level_now, last_year_level) - {{ part_of_best }} * best_year_level, 12) > 0 as is_near_best
    from with_level_now
),

-- Votes and uses can differ. A move counts only if the chart shows it too.
checked as (
    select
        *,
        case {{ direction_of('status') }}
            when 'rising' then {{ is_above('level_now', 'level_before') }} and is_near_best
            when 'falling' then {{ is_above('level_before', 'level_now') }}
        end as is_moving
    from with_standing
)

select
    tag_a_key,
    tag_b_key,
    case when is_moving then status else 'steady' end as status,
    case when is_moving then since else level_since end as since,
    start_level,
    level_before,
    level_now,
    is_near_best,
    start_level_to as start_to,
    level_before_from as before_from,
    level_before_to as before_to,
    now_from
from checked
