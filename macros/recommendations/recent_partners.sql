{# The default recommender's evidence, for each tag's most telling partners. #}
{% macro recent_partners(cooccurrences, tag_priors) %}
{% set kept_partners = [40, 2 * var('top_k') | int] | max %}
{% set least_smoothing = 0.07 %}
{% set smoothing_weight = 5 %}
{% set sharpness = 0.5 %}
{% set least_lift = 0.2 %}

with cooccurrences as (
    select * from {{ cooccurrences }}
    where tag_key <> partner_key
),

totals as (
    select
        tag_key,
        sum(weight) as weight,
        {{ least_smoothing }} + {{ smoothing_weight }} / sum(weight) as smoothing
    from cooccurrences
    group by tag_key
),

kept as (
    select
        cooccurrences.tag_key,
        cooccurrences.partner_key,
        cooccurrences.weight / totals.weight as partner_share,
        cooccurrences.weight / (totals.weight + 1) as cautious_share,
        totals.smoothing,
        priors.slow_share,
        priors.prior
    from cooccurrences
    inner join totals on cooccurrences.tag_key = totals.tag_key
    inner join {{ tag_priors }} as priors on cooccurrences.partner_key = priors.tag_key
    -- A popular tag that seldom comes with this one is worth keeping too, as evidence against it.
    qualify row_number() over (
        partition by cooccurrences.tag_key
        order by
            cast(cooccurrences.weight / totals.weight + (totals.smoothing + 0.5) * priors.slow_share as float) desc,
            cooccurrences.partner_key asc
    ) <= {{ kept_partners }}
),

lifts as (
    select
        *,
        partner_share / slow_share as lift,
        greatest(1 - sum(partner_share) over same_tag, 0)
        / greatest(1 - sum(slow_share) over same_tag, 1e-6) as lift_of_the_rest
    from kept
    window same_tag as (partition by tag_key)
)

select
    tag_key,
    partner_key,
    prior,
    -- Measured against the tags that were not kept, so that those need no row.
    cast({{ sharpness }} * ln((lift + smoothing) / (lift_of_the_rest + smoothing)) as float) as evidence,
    cast(cautious_share / slow_share / {{ least_lift }} as float) as lift
from lifts
{% endmacro %}
