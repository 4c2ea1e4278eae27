{{ config(enabled=var('evaluate')) }}

-- Each tag's share of the uses in the spans before and after each cut-off.

{% set spans = {
    'last_1': (0, 0),
    'last_3': (-2, 0),
    'last_6': (-5, 0),
    'last_12': (-11, 0),
    'recent': ('1 - period.recent_periods', 0),
    'actual': (1, 'period.forecast_periods'),
    'later': (1, 'period.recent_periods'),
} %}

with span_periods as (
    select
        cutoffs.cutoff,
        periods.period_index,
        {% for span, (first, last) in spans.items() %}
            periods.period_number - cutoffs.cutoff between {{ first }} and {{ last }} as is_{{ span }},
        {% endfor %}
        periods.uses
    from {{ ref('tagtide', 'int_periods') }} as periods
    cross join {{ ref('tagtide', 'int_forecast_cutoffs') }} as cutoffs
    cross join {{ ref('tagtide', 'int_period') }} as period
),

with_totals as (
    select
        {% for span in spans %}
            sum(case when is_{{ span }} then uses end) over (partition by cutoff) as {{ span }}_total,
        {% endfor %}
        *
    from span_periods
    where is_last_12 or is_later
)

select
    spans.cutoff,
    tag_periods.tag_key,
    {% for span in spans %}
        sum(case when spans.is_{{ span }} then tag_periods.uses else 0 end)
        / max(spans.{{ span }}_total) as {{ span }}_share,
    {% endfor %}
    sum(case when spans.is_recent then tag_periods.uses else 0 end) as recent_uses
from {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
inner join with_totals as spans on tag_periods.period_index = spans.period_index
group by all
