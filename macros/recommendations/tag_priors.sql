{# How likely each tag is now, before any tag is given. #}
{% macro tag_priors(tag_periods, period_weights) %}
{% set smoothing_uses = 300 %}
{% set fast_part = 0.7 %}

with weighted_uses as (
    select
        tag_periods.tag_key,
        sum(tag_periods.uses * cast(weights.slow_weight as double)) as slow_uses,
        sum(tag_periods.uses * cast(weights.fast_weight as double)) as fast_uses
    from {{ tag_periods }} as tag_periods
    inner join {{ period_weights }} as weights on tag_periods.period_index = weights.period_index
    group by tag_periods.tag_key
),

shares as (
    select
        tag_key,
        slow_uses / sum(slow_uses) over () as slow_share,
        (fast_uses + {{ smoothing_uses }} * slow_uses / sum(slow_uses) over ())
        / (sum(fast_uses) over () + {{ smoothing_uses }}) as fast_share
    from weighted_uses
),

priors as (
    select
        tag_key,
        cast(slow_share as float) as slow_share,
        cast(ln(slow_share) + {{ fast_part }} * ln(fast_share / slow_share) as float) as prior
    from shares
)

select
    *,
    cast(row_number() over (order by prior desc, tag_key asc) as integer) as popularity_rank
from priors
{% endmacro %}
