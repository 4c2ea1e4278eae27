{# The trend paper's rule: the best shape of each pair and method, if its R² is above the threshold. #}
{% macro paper_fits(pair_histories, frames, period, threshold) %}
with calendar as (
    select {{ sorted('array_agg(first_period_index)') }} as frame_starts from {{ frames }}
),

fitted as (
    select
        histories.tag_a_key,
        histories.tag_b_key,
        fit_trend_shapes(
            histories.history, calendar.frame_starts, period.periods_per_year, cast({{ threshold }} as double)
        ) as fits
    from {{ pair_histories }} as histories
    cross join calendar
    cross join {{ period }} as period
),

fits as (
    select
        tag_a_key,
        tag_b_key,
        {{ explode('fits') }} as fit
    from fitted
)

select
    tag_a_key,
    tag_b_key,
    fit.*
from fits
{% endmacro %}
