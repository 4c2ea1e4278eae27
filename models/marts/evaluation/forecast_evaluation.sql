{{ config(enabled=var('evaluate')) }}

{% set fewest_uses = 10 %}
{% set top_tags = 50 %}

with outcomes as (
    select
        shares.*,
        forecasts.forecast,
        forecasts.forecast_low,
        forecasts.forecast_high,
        row_number() over (
            partition by shares.cutoff order by round(forecasts.emergence, 4) desc, shares.tag_key asc
        ) as emergence_rank
    from {{ ref('tagtide', 'int_cutoff_shares') }} as shares
    inner join {{ ref('tagtide', 'int_past_forecasts') }} as forecasts
        on shares.cutoff = forecasts.cutoff and shares.tag_key = forecasts.tag_key
),

trials as (
    select
        cutoff,
        'forecast' as method,
        recent_uses,
        actual_share,
        forecast,
        actual_share between forecast_low and forecast_high as is_in_range,
        case when emergence_rank <= {{ top_tags }} then later_share > recent_share end as has_grown
    from outcomes
    {% for periods in [1, 3, 6, 12] %}
        union all
        select
            cutoff,
            'mean of last {{ periods }}' as method,
            recent_uses,
            actual_share,
            last_{{ periods }}_share as forecast,
            null as is_in_range,
            null as has_grown
        from outcomes
    {% endfor %}
),

scores as (
    select
        cutoff,
        method,
        count(*) filter (where recent_uses >= {{ fewest_uses }}) as tags,
        sum(abs(forecast - actual_share)) filter (where recent_uses >= {{ fewest_uses }})
        / nullif(sum(actual_share) filter (where recent_uses >= {{ fewest_uses }}), 0) as error,
        avg(cast(is_in_range as integer)) filter (where recent_uses >= {{ fewest_uses }}) as range_held,
        avg(cast(has_grown as integer)) as emerging_grew
    from trials
    group by all
)

select
    scores.method,
    periods.period_end as cutoff,
    scores.tags,
    scores.error,
    scores.error / nullif(
        min(case when scores.method != 'forecast' then scores.error end) over (partition by scores.cutoff), 0
    ) as relative_error,
    scores.range_held,
    case
        when scores.cutoff + period.recent_periods <= trend_window.periods then scores.emerging_grew
    end as emerging_grew
from scores
inner join {{ ref('tagtide', 'int_periods') }} as periods on scores.cutoff = periods.period_number
cross join {{ ref('tagtide', 'int_window') }} as trend_window
cross join {{ ref('tagtide', 'int_period') }} as period
order by scores.cutoff, scores.method
