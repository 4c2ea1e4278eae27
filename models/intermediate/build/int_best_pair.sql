{{ config(materialized='view') }}

{# The count only sharpens a message, so it is null where it would be dear. #}
{% set most_meetings = 10000000 %}

with outcome as (
    select
        (select count(*) from {{ ref('tagtide', 'srv_pair_histories') }}) > 0
        and (select count(*) from {{ ref('tagtide', 'int_pair_votes') }}) > 0 as has_pairs
),

-- Empty where there is nothing to explain, which spares the self-join.
periods as (
    select periods.period_index from {{ ref('tagtide', 'int_periods') }} as periods
    inner join outcome on not outcome.has_pairs
),

resource_tags as (
    select counts.* from {{ ref('tagtide', 'int_period_counts') }} as counts
    inner join periods on counts.period_index = periods.period_index
),

resource_sizes as (
    select count(*) as tags from resource_tags
    group by period_index, resource_key
),

cost as (
    select coalesce(sum(tags * (tags - 1) / 2), 0) <= {{ most_meetings }} as is_low from resource_sizes
),

first_tags as (
    select resource_tags.* from resource_tags
    inner join cost on cost.is_low
),

pairs as (
    select sum(least(a.taggers, b.taggers)) as joint_uses
    from first_tags as a
    inner join resource_tags as b
        on a.period_index = b.period_index and a.resource_key = b.resource_key and a.tag_key < b.tag_key
    group by a.tag_key, b.tag_key
)

select
    outcome.has_pairs,
    case when cost.is_low then (select coalesce(max(pairs.joint_uses), 0) from pairs) end as most_joint_uses
from outcome
cross join cost
