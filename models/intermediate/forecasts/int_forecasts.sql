-- Topics have a forecaster of their own: they are far larger and steadier than the tags that it would learn from.

with latest as (
    select
        trend_window.periods as cutoff,
        1 as first_ahead,
        period.forecast_periods as last_ahead
    from {{ ref('tagtide', 'int_window') }} as trend_window
    cross join {{ ref('tagtide', 'int_period') }} as period
),

{% for family, sign in [('tag', '>'), ('topic', '<')] %}
    {{ family }}_series as (
        select * from {{ ref('tagtide', 'int_series') }}
        where tag_a_key {{ sign }} 0
    ),

    {{ family }}_forecasts as (
        {{ forecasts(
            examples=family ~ '_series',
            subjects=family ~ '_series',
            periods=ref('tagtide', 'int_periods'),
            cutoffs='latest'
        ) }}
    ),
{% endfor %}

forecasts as (
    select * from tag_forecasts
    union all
    select * from topic_forecasts
)

select
    tag_a_key,
    tag_b_key,
    level_now,
    forecast,
    forecast_low,
    forecast_high,
    emergence
from forecasts
