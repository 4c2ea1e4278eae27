select
    tag_key,
    period_index,
    count(*) as resources,
    cast(sum(uses) as bigint) as uses
from {{ ref('tagtide', 'int_period_counts') }}
group by all
