-- A pair's periods are its frames, and its forecast is for the first frame that shares no period with the last.

{% set most_example_pairs = 10000 %}

with wanted as (
    select distinct
        tag_a_key,
        tag_b_key
    from {{ ref('tagtide', 'int_discoveries') }}
    where is_pair and test in ('shift', 'season')
),

-- From all tracked pairs: those with a trend were picked for how their past turned out.
drawn as (
    select
        histories.tag_a_key,
        histories.tag_b_key
    from {{ ref('tagtide', 'srv_pair_histories') }} as histories
    order by {{ sampling_draw('histories') }}, histories.tag_a_key, histories.tag_b_key
    limit {{ most_example_pairs }}
),

{% for pairs in ['wanted', 'drawn'] %}
    {{ pairs }}_frames as (
        select
            histories.tag_a_key,
            histories.tag_b_key,
            {{ explode('histories.history') }} as entry
        from {{ ref('tagtide', 'srv_pair_histories') }} as histories
        inner join {{ pairs }} as pairs
            on histories.tag_a_key = pairs.tag_a_key and histories.tag_b_key = pairs.tag_b_key
    ),

    {{ pairs }}_series as (
        select
            frames.tag_a_key,
            frames.tag_b_key,
            frames.entry.frame as period_number,
            cast(frames.entry.{{ var('method') }} as double) as value,
            cast(frames.entry.{{ var('method') }} as double) as broad_value,
            cast(frames.entry.shared_resources as double) as support
        from {{ pairs }}_frames as frames
    ),
{% endfor %}

frame_periods as (
    select
        frames.frame as period_number,
        frames.last_period_index as period_index,
        frames.uses
    from {{ ref('tagtide', 'int_frames') }} as frames
),

latest as (
    select
        trend_window.frames as cutoff,
        period.frame_periods as first_ahead,
        period.frame_periods as last_ahead
    from {{ ref('tagtide', 'int_window') }} as trend_window
    cross join {{ ref('tagtide', 'int_period') }} as period
),

forecasts as (
    {{ forecasts(examples='drawn_series', subjects='wanted_series', periods='frame_periods', cutoffs='latest') }}
)

-- A pair that has not met lately is not expected to.
select
    wanted.tag_a_key,
    wanted.tag_b_key,
    coalesce(forecasts.level_now, 0) as level_now,
    coalesce(forecasts.forecast, 0) as forecast,
    coalesce(forecasts.forecast_low, 0) as forecast_low,
    coalesce(forecasts.forecast_high, 0) as forecast_high,
    forecasts.emergence
from wanted
left join forecasts on wanted.tag_a_key = forecasts.tag_a_key and wanted.tag_b_key = forecasts.tag_b_key
