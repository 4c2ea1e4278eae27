select
    tag_key,
    month_index,
    count(*) as resources,
    cast(sum(uses) as bigint) as uses
from {{ ref('tagtide', 'int_monthly_counts') }}
group by all
