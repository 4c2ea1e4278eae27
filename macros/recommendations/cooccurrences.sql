{# How often each tag has come with each partner, with older periods and longer lists counting less. #}
{% macro cooccurrences(posts, tag_periods, period_weights) %}
{# These bound the work: past the newest rows, only tags short of evidence read on into older periods. #}
{% set newest_uses = 1000000 %}
{% set enough_uses = 100 %}
{% set most_partners = 50 %}
{% set lone_tags_weight = 0.1 %}

with period_weights as (
    select * from {{ period_weights }}
),

tag_periods as (
    select
        tag_key,
        period_index,
        sum(uses) over (partition by tag_key order by period_index desc) - uses as later_uses
    from {{ tag_periods }}
),

horizons as (
    select
        tag_periods.tag_key,
        min(tag_periods.period_index) as first_period_index
    from tag_periods
    inner join period_weights on tag_periods.period_index = period_weights.period_index
    where period_weights.later_uses < {{ newest_uses }} or tag_periods.later_uses < {{ enough_uses }}
    group by tag_periods.tag_key
),

-- Tags given one at a time still meet on their resource.
lone_tags as (
    select
        resource_key,
        tag_keys,
        max(period_index) as period_index,
        row_number() over (partition by resource_key order by count(*) desc, tag_keys asc) as use_rank
    from {{ posts }}
    where {{ size('tag_keys') }} = 1
    group by resource_key, tag_keys
),

baskets as (
    select
        period_index,
        tag_keys,
        {{ first_elements('tag_keys', most_partners) }} as partner_keys,
        -- A long list says less about each of its pairs.
        1 / sqrt({{ size('tag_keys') }} - 1) as weight
    from {{ posts }}
    where {{ size('tag_keys') }} > 1
    union all
    select
        max(period_index) as period_index,
        flatten(array_agg(tag_keys)) as tag_keys,
        flatten(array_agg(tag_keys) filter (where use_rank <= {{ most_partners }})) as partner_keys,
        {{ lone_tags_weight }} / sqrt(count(*) - 1) as weight
    from lone_tags
    group by resource_key
    having count(*) > 1
),

basket_tags as (
    select
        period_index,
        weight,
        partner_keys,
        {{ explode('tag_keys') }} as tag_key
    from baskets
),

meetings as (
    select
        basket_tags.tag_key,
        cast(basket_tags.weight * period_weights.slow_weight as float) as weight,
        {{ explode('basket_tags.partner_keys') }} as partner_key
    from basket_tags
    inner join horizons
        on basket_tags.tag_key = horizons.tag_key and basket_tags.period_index >= horizons.first_period_index
    inner join period_weights on basket_tags.period_index = period_weights.period_index
)

select
    tag_key,
    partner_key,
    cast(sum(weight) as float) as weight
from meetings
where tag_key <> partner_key
group by all
{% endmacro %}
