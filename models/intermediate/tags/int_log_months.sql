select
    month_index,
    count(*) as uses,
    min(tagged_at) as first_tagged_at,
    max(tagged_at) as last_tagged_at
from {{ ref('tagtide', 'int_screened_taggings') }}
where not is_oversized
group by month_index
