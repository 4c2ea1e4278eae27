{{ config(materialized='view') }}

-- A share is a tag's or topic's uses over those under the key 0 of its family.

with uses as (
    select
        'tag' as family,
        tag_key,
        period_index,
        uses
    from {{ ref('tagtide', 'int_tag_periods') }}
    union all
    select
        'tag' as family,
        0 as tag_key,
        period_index,
        uses
    from {{ ref('tagtide', 'int_periods') }}
    union all
    select
        'topic' as family,
        -topic_key as tag_key,
        period_index,
        uses
    from {{ ref('tagtide', 'int_topic_periods') }}
    union all
    select distinct
        'topic' as family,
        0 as tag_key,
        period_index,
        total as uses
    from {{ ref('tagtide', 'int_topic_periods') }}
)

select
    uses.family,
    uses.tag_key,
    periods.period_number,
    periods.period_start,
    uses.uses
from uses
inner join {{ ref('tagtide', 'int_periods') }} as periods on uses.period_index = periods.period_index
where uses.uses > 0
