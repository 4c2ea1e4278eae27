-- The discoveries that agree with where their subject is going now, and with its observed levels.

-- A trend that has run its course counts for this much beside one that goes on.
{% set weight_once_over = 0.5 %}

with courses as (
    select * from {{ ref('tagtide', 'int_courses') }}
),

described as (
    select
        found.*,
        courses.status,
        courses.since,
        courses.start_level,
        courses.level_now,
        courses.is_near_best,
        courses.start_to,
        courses.now_from,
        trend_lines.trend_type,
        trend_lines.peak_month,
        trend_lines.r_squared,
        trend_lines.swing,
        case when found.z > 0 then 'rising' else 'falling' end as direction,
        {{ direction_of('courses.status') }} as direction_now
    from {{ ref('tagtide', 'int_discoveries') }} as found
    inner join courses on found.tag_a_key = courses.tag_a_key and found.tag_b_key = courses.tag_b_key
    left join {{ ref('tagtide', 'int_trend_lines') }} as trend_lines
        on
            found.tag_a_key = trend_lines.tag_a_key
            and found.tag_b_key = trend_lines.tag_b_key
            and found.test = trend_lines.test
),

agreeing as (
    select
        *,
        -- How sure it is and how many votes it moves, both in standard errors, times its relative size.
        sqrt(abs(z) * abs(votes - expected_votes) / sqrt(votes + expected_votes)) * case
            when test != 'shift' then abs(votes - expected_votes) / (votes + expected_votes)
            else
                abs(level_now - start_level) / (level_now + start_level)
                * case when status in ('steady', 'gone') then {{ weight_once_over }} else 1 end
        end as weight
    from described
    where
        case test
            when 'burst' then true
            when 'turn' then false
            when 'season' then swing > 0
            when 'change' then direction = direction_now
            else
                direction = coalesce(direction_now, direction)
                and case direction
                    when 'rising' then {{ is_above('level_now', 'start_level') }} and is_near_best
                    else {{ is_above('start_level', 'level_now') }}
                end
        end
),

-- A pair cannot help coming or going with one of its tags.
comings_and_goings as (
    select
        tag_a_key as tag_key,
        since,
        {{ direction_of('status') }} as direction
    from courses
    where tag_a_key = tag_b_key and status in ('new', 'gone')
),

-- A rename accounts for a move in its direction that takes it in, and for a burst that it starts or ends.
renamed as (
    select
        found.tag_a_key,
        found.test,
        found.first_period_number,
        min(renames.other_key) as other_key
    from agreeing as found
    inner join {{ ref('tagtide', 'int_renames') }} as renames on found.tag_a_key = renames.tag_key and not found.is_pair
    cross join {{ ref('tagtide', 'int_timeline') }} as timeline
    where
        case found.test
            when 'season' then false
            when 'burst'
                then
                    abs(renames.period_number - case renames.direction
                        when 'rising' then found.first_period_number else found.last_period_number
                    end) < timeline.recent_periods
            else found.direction = renames.direction and renames.period_number >= found.first_period_number
        end
    group by all
),

explained as (
    select
        found.*,
        coalesce(found.explaining_key, renamed.other_key, a.tag_key, b.tag_key) as explained_by_key
    from agreeing as found
    {% for tag in ['a', 'b'] %}
        left join comings_and_goings as {{ tag }}
            on
                found.is_pair
                and found.tag_{{ tag }}_key = {{ tag }}.tag_key
                and (found.direction = {{ tag }}.direction or found.last_period_number + 1 = {{ tag }}.since)
    {% endfor %}
    left join renamed
        on
            found.tag_a_key = renamed.tag_a_key
            and found.tag_b_key = renamed.tag_a_key
            and found.test = renamed.test
            and found.first_period_number = renamed.first_period_number
),

forecasts as (
    {% for model in ['int_forecasts', 'int_pair_forecasts'] %}
        select
            tag_a_key,
            tag_b_key,
            forecast
        from {{ ref('tagtide', model) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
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
    found.start_to,
    found.now_from as end_from,
    coalesce(found.swing, found.level_now - found.start_level) as change,
    -- What is not in recent use has no forecast, and is not expected back.
    coalesce(forecasts.forecast, 0) as forecast
from explained as found
cross join {{ ref('tagtide', 'int_timeline') }} as timeline
{% for name, number in [('first', 'first_period_number'), ('last', 'last_period_number'), ('since', 'since')] %}
    inner join {{ ref('tagtide', 'int_periods') }} as {{ name }}_period
        on found.{{ number }} = {{ name }}_period.period_number
{% endfor %}
left join forecasts on found.tag_a_key = forecasts.tag_a_key and found.tag_b_key = forecasts.tag_b_key
