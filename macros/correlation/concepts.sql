{# The tags whose pairs are correlated. #}
{% macro concepts(tag_periods, periods) %}
{% set papers_resources, papers_periods = 5, 12 %}
{# A young tag, or one in a small log, cannot be steady. It may have one in this many of the window's uses instead. #}
{% set rarest_concept = 5000 %}

with trend_window as (
    select
        count(*) as periods,
        sum(uses) as uses
    from {{ periods }}
),

tags as (
    select
        tag_key,
        cast(sum(resources) as bigint) as resource_periods,
        count(*) filter (where resources >= {{ var('min_resources') or papers_resources }}) as steady_periods
    from {{ tag_periods }}
    where period_index in (select periods.period_index from {{ periods }} as periods)
    group by tag_key
)

select
    tags.tag_key,
    tags.resource_periods
from tags
cross join trend_window
where
    tags.steady_periods >= {{ var('min_months') or 'least(' ~ papers_periods ~ ', trend_window.periods)' }}
    {% if thresholds_fit_the_log() %}
        or tags.resource_periods >= greatest({{ papers_resources }}, trend_window.uses / {{ rarest_concept }})
    {% endif %}
{% endmacro %}

{% macro thresholds_fit_the_log() %}{{ return(not var('min_resources') and not var('min_months')) }}{% endmacro %}

{# The shared resources that a pair needs. Left unset, from 3 in a log of 9,000 uses to 10 in one of 100,000. #}
{% macro min_pair_support(periods) -%}
    {% if var('min_pair_support') is not none -%}
        {{ var('min_pair_support') }}
    {%- elif thresholds_fit_the_log() -%}
        (select cast(least(greatest(floor(sqrt(sum(uses) / 1000)), 3), 10) as integer) from {{ periods }})
    {%- else -%}
        10
    {%- endif %}
{%- endmacro %}
