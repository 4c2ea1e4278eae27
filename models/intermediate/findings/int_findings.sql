-- The discoveries that agree with where their subject is going now, and with its observed levels.

-- A trend that has levelled off counts for this much beside one that goes on.
{% set weight_once_steady = 0.5 %}

with described as (
    select
        found.*,
        courses.status,
        courses.since,
        courses.start_level,
        courses.level_now,
        courses.is_near_best,
        trend_lines.trend_type,
        trend_lines.peak_month,
        trend_lines.r_squared,
        trend_lines.swing,
        case when found.z > 0 then 'rising' else 'falling' end as direction,
        {{ direction_of('courses.status') }} as direction_now
    from {{ ref('tagtide', 'int_discoveries') }} as found
    inner join {{ ref('tagtide', 'int_courses') }} as courses
        on found.tag_a_key = courses.tag_a_key and found.tag_b_key = courses.tag_b_key
    left join {{ ref('tagtide', 'int_trend_lines') }} as trend_lines
        on
            found.tag_a_key = trend_lines.tag_a_key
            and found.tag_b_key = trend_lines.tag_b_key
            and found.test = trend_lines.test
),

agreeing as (
    select
        *,
        abs(z) * case
            when test = 'shift'
                then
                    abs(level_now - start_level) / (level_now + start_level)
                    * case when status = 'steady' then {{ weight_once_steady }} else 1 end
            else abs(votes - expected_votes) / (votes + expected_votes)
        end as weight
    from described
    where
        case test
            when 'burst' then true
            when 'season' then swing > 0
            when 'change' then direction = direction_now
            else
                direction = coalesce(direction_now, direction)
                and case when z > 0 then level_now > start_level and is_near_best else level_now < start_level end
        end
),

explained as (
    select
        *,
        explaining_key as explained_by_key
    from agreeing
)

select
    found.family,
    found.tag_a_key,
    found.tag_b_key,
    found.is_pair,
    found.test,
    found.direction,
    -- What is explained stays under 1, and so after everything that is not.
    case
        when found.explained_by_key is null then 1 + found.weight else found.weight / (1 + found.weight)
    end as strength,
    found.q_value,
    found.explained_by_key,
    found.votes,
    found.expected_votes,
    first_period.period_start as first_day,
    last_period.period_end as last_day,
    found.last_period_number = timeline.last_period_number as is_ongoing,
    found.last_period_number - found.first_period_number >= timeline.recent_periods as is_long,
    found.status,
    since_period.period_start as since,
    found.trend_type,
    found.peak_month,
    found.r_squared,
    found.start_level as start_value,
    found.level_now as end_value,
    coalesce(found.swing, found.level_now - found.start_level) as change,
    found.level_now as forecast
from explained as found
cross join {{ ref('tagtide', 'int_timeline') }} as timeline
{% for name, number in [('first', 'first_period_number'), ('last', 'last_period_number'), ('since', 'since')] %}
    inner join {{ ref('tagtide', 'int_periods') }} as {{ name }}_period on found.{{ number }} = {{ name }}_period.period_number
{% endfor %}
