{% set smoothing_uses = 300 %}
{% set fast_part = 0.7 %}

with weighted_uses as (
    select
        tag_months.tag_key,
        sum(tag_months.uses * cast(weights.slow_weight as double)) as slow_uses,
        sum(tag_months.uses * cast(weights.fast_weight as double)) as fast_uses
    from {{ ref('tagtide', 'int_tag_months') }} as tag_months
    inner join {{ ref('tagtide', 'int_month_weights') }} as weights on tag_months.month_index = weights.month_index
    group by tag_months.tag_key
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
order by popularity_rank
