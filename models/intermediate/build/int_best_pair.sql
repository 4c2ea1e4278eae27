{{ config(materialized='ephemeral') }}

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

pairs as (
    select sum(least(a.taggers, b.taggers)) as joint_uses
    from resource_tags as a
    inner join resource_tags as b
        on a.period_index = b.period_index and a.resource_key = b.resource_key and a.tag_key < b.tag_key
    group by a.tag_key, b.tag_key
)

select
    has_pairs,
    (select coalesce(max(pairs.joint_uses), 0) from pairs) as most_joint_uses
from outcome
