{{ config(materialized='ephemeral') }}

-- Empty if any pair is tracked, which spares the self-join.
with periods as (
    select period_index from {{ ref('tagtide', 'int_periods') }}
    where not exists (select 1 from {{ ref('tagtide', 'srv_pair_histories') }})
),

resource_tags as (
    select counts.* from {{ ref('tagtide', 'int_period_counts') }} as counts
    inner join periods on counts.period_index = periods.period_index
),

pairs as (
    select count(*) as shared_resources
    from resource_tags as a
    inner join resource_tags as b
        on a.period_index = b.period_index and a.resource_key = b.resource_key and a.tag_key < b.tag_key
    group by a.tag_key, b.tag_key
)

select coalesce(max(shared_resources), 0) as shared_resources from pairs
