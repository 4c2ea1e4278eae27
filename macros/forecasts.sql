{#
    A query with one row for each cut-off and series of `subjects` in recent use then, made from nothing later.

    examples, subjects: series to learn from and to forecast, with the columns of int_series.
    periods: period_number, period_index and uses.
    cutoffs: `cutoff`, the last period number known, and `first_ahead` to `last_ahead`, the periods to forecast.
#}
{% macro forecasts(examples, subjects, periods, cutoffs) %}
{% set longest_memory = 240 %}
{% set most_examples = 4000 %}

with known_periods as (
    select
        cutoffs.cutoff,
        periods.period_number,
        periods.period_index,
        periods.uses,
        periods.period_number > cutoffs.cutoff - period.recent_periods as is_recent
    from {{ periods }} as periods
    inner join {{ cutoffs }} as cutoffs
        on periods.period_number between cutoffs.cutoff - {{ longest_memory - 1 }} and cutoffs.cutoff
    cross join {{ ref('tagtide', 'int_period') }} as period
),

candidates as (
    select
        known_periods.cutoff,
        examples.tag_a_key,
        examples.tag_b_key,
        {{ sampling_draw('examples') }} as draw,
        sum(examples.support) as total_support
    from {{ examples }} as examples
    inner join known_periods on examples.period_number = known_periods.period_number
    group by all
),

-- The kernel samples each past moment by the same priority, so it finds here the series that it would choose.
sampled as (
    select * from candidates
    qualify row_number() over (
        partition by cutoff order by draw * draw / total_support, tag_a_key, tag_b_key
    ) <= {{ most_examples }}
),

sampled_series as (
    select
        sampled.cutoff,
        sampled.tag_a_key,
        sampled.tag_b_key,
        sampled.draw,
        {{ series_points('examples') }} as points
    from {{ examples }} as examples
    inner join sampled on examples.tag_a_key = sampled.tag_a_key and examples.tag_b_key = sampled.tag_b_key
    where examples.period_number between sampled.cutoff - {{ longest_memory - 1 }} and sampled.cutoff
    group by all
),

samples as (
    select
        cutoff,
        array_agg({{ struct_of(['tag_a_key', 'tag_b_key', 'draw', 'points']) }}) as series
    from sampled_series
    group by cutoff
),

timelines as (
    select
        cutoff,
        array_agg({{ struct_of(['period_number', 'period_index', 'uses']) }}) as periods
    from known_periods
    group by cutoff
),

forecasters as {{ computed_once() }} (
    select
        cutoffs.cutoff,
        fit_forecaster(
            samples.series,
            timelines.periods,
            {{ struct_of(['periods_per_year', 'recent_periods', 'first_ahead', 'last_ahead']) }}
        ) as forecaster
    from {{ cutoffs }} as cutoffs
    inner join timelines on cutoffs.cutoff = timelines.cutoff
    left join samples on cutoffs.cutoff = samples.cutoff
    cross join {{ ref('tagtide', 'int_period') }} as period
),

subject_series as (
    select
        known_periods.cutoff,
        subjects.tag_a_key,
        subjects.tag_b_key,
        {{ series_points('subjects') }} as points
    from {{ subjects }} as subjects
    inner join known_periods on subjects.period_number = known_periods.period_number
    group by all
    having bool_or(known_periods.is_recent)
),

outlooks as {{ computed_once() }} (
    select
        subject_series.cutoff,
        subject_series.tag_a_key,
        subject_series.tag_b_key,
        forecast_series(subject_series.points, forecasters.forecaster) as outlook
    from subject_series
    inner join forecasters on subject_series.cutoff = forecasters.cutoff
)

select
    cutoff,
    tag_a_key,
    tag_b_key,
    outlook.*
from outlooks
{% endmacro %}

{% macro series_points(series) -%}
    array_agg({{ struct_of([series ~ '.period_number', 'value', 'broad_value', 'support']) }})
{%- endmacro %}

{# A number between 0 and 1 that is spread evenly over the keys, and the same on every engine. #}
{% macro sampling_draw(series) -%}
    {% set prime = 2147483647 -%}
    {# They add up to the golden section of the prime, which spreads consecutive tags best. -#}
    {% set step_a, step_b = 705932371, 621285514 -%}
    abs(cast({{ series }}.tag_a_key as bigint) * {{ step_a }} + cast({{ series }}.tag_b_key as bigint) * {{ step_b }})
    % {{ prime }} / cast({{ prime }} as double)
{%- endmacro %}
