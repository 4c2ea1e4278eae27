{# How likely each tag is now, before any tag is given. #}
{% macro tag_priors(tag_periods, period_weights, cooccurrences) %}
{% set smoothing_uses = 300 %}
{% set fast_part = 0.7 %}
{# A tag's prior halves once it has gone without this many of the uses that its share would have brought. #}
{% set telling_silence = 8 %}
{# So that one bulk import cannot make every other tag seem abandoned. #}
{% set most_missed_per_period = 2 %}

with weighted_uses as (
    select
        tag_periods.tag_key,
        sum(tag_periods.uses * cast(weights.slow_weight as double)) as slow_uses,
        sum(tag_periods.uses * cast(weights.fast_weight as double)) as fast_uses,
        min(weights.later_uses) as uses_since,
        min(weights.later_periods) as periods_since
    from {{ tag_periods }} as tag_periods
    inner join {{ period_weights }} as weights on tag_periods.period_index = weights.period_index
    group by tag_periods.tag_key
),

weighted_votes as (
    select
        used.tag_key,
        used.uses_since,
        used.periods_since,
        used.slow_uses * coalesce(own.heard_share, 1) as slow_votes,
        used.fast_uses * coalesce(own.heard_share, 1) as fast_votes
    from weighted_uses as used
    left join (select * from {{ cooccurrences }} where tag_key = partner_key) as own on used.tag_key = own.tag_key
),

shares as (
    select
        tag_key,
        least(uses_since * slow_votes / sum(slow_votes) over (), periods_since * {{ most_missed_per_period }}) as missed,
        slow_votes / sum(slow_votes) over () as slow_share,
        (fast_votes + {{ smoothing_uses }} * slow_votes / sum(slow_votes) over ())
        / (sum(fast_votes) over () + {{ smoothing_uses }}) as fast_share
    from weighted_votes
),

priors as (
    select
        tag_key,
        cast(slow_share as float) as slow_share,
        cast(
            ln(slow_share) + {{ fast_part }} * ln(fast_share / slow_share)
            - ln(1 + pow(missed / {{ telling_silence }}, 2)) as float
        ) as prior
    from shares
)

select
    *,
    cast(row_number() over (order by prior desc, tag_key asc) as integer) as popularity_rank
from priors
{% endmacro %}
