{{ config(materialized='ephemeral') }}

{# These bound the work: past the newest rows, only tags short of evidence read on into older months. #}
{% set newest_uses = 1000000 %}
{% set enough_uses = 100 %}
{% set most_partners = 50 %}
{% set lone_tags_weight = 0.1 %}

with month_weights as (
    select * from {{ ref('tagtide', 'int_month_weights') }}
),

tag_months as (
    select
        tag_key,
        month_index,
        sum(uses) over (partition by tag_key order by month_index desc) - uses as later_uses
    from {{ ref('tagtide', 'int_tag_months') }}
),

horizons as (
    select
        tag_months.tag_key,
        min(tag_months.month_index) as first_month_index
    from tag_months
    inner join month_weights on tag_months.month_index = month_weights.month_index
    where month_weights.later_uses < {{ newest_uses }} or tag_months.later_uses < {{ enough_uses }}
    group by tag_months.tag_key
),

-- Tags given one at a time still meet on their resource.
lone_tags as (
    select
        resource_key,
        tag_keys,
        max(month_index) as month_index,
        row_number() over (partition by resource_key order by count(*) desc, tag_keys asc) as use_rank
    from {{ ref('tagtide', 'int_posts') }}
    where {{ size('tag_keys') }} = 1
    group by resource_key, tag_keys
),

baskets as (
    select
        month_index,
        tag_keys,
        {{ first_elements('tag_keys', most_partners) }} as partner_keys,
        -- A long list says less about each of its pairs.
        1 / sqrt({{ size('tag_keys') }} - 1) as weight
    from {{ ref('tagtide', 'int_posts') }}
    where {{ size('tag_keys') }} > 1
    union all
    select
        max(month_index) as month_index,
        flatten(array_agg(tag_keys)) as tag_keys,
        flatten(array_agg(tag_keys) filter (where use_rank <= {{ most_partners }})) as partner_keys,
        {{ lone_tags_weight }} / sqrt(count(*) - 1) as weight
    from lone_tags
    group by resource_key
    having count(*) > 1
),

basket_tags as (
    select
        month_index,
        weight,
        partner_keys,
        {{ explode('tag_keys') }} as tag_key
    from baskets
),

meetings as (
    select
        basket_tags.tag_key,
        cast(basket_tags.weight * month_weights.slow_weight as float) as weight,
        {{ explode('basket_tags.partner_keys') }} as partner_key
    from basket_tags
    inner join horizons
        on basket_tags.tag_key = horizons.tag_key and basket_tags.month_index >= horizons.first_month_index
    inner join month_weights on basket_tags.month_index = month_weights.month_index
)

select
    tag_key,
    partner_key,
    cast(sum(weight) as float) as weight
from meetings
where tag_key <> partner_key
group by all
