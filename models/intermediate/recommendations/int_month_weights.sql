{% set uses_per_full_month = 10000 %}

-- A quiet month ages the past by only part of a month. So a small log forgets slowly, and gaps and stray dates
-- change nothing.
with months as (
    select
        month_index,
        sum(uses) as uses,
        least(cast(sum(uses) as double) / {{ uses_per_full_month }}, 1) as duration
    from {{ ref('tagtide', 'int_tag_months') }}
    group by month_index
),

ages as (
    select
        month_index,
        (sum(uses) over newest_first) - uses as later_uses,
        (sum(duration) over newest_first) - duration / 2 as age
    from months
    window newest_first as (order by month_index desc)
)

select
    month_index,
    cast(later_uses as bigint) as later_uses,
    cast(pow(1 + age, -0.5) as float) as slow_weight,
    cast(pow(1 + age, -2.5) as float) as fast_weight
from ages
