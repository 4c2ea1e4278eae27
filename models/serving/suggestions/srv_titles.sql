select
    resource_key,
    title,
    titled_at
from {{ ref('tagtide', 'int_titles') }}
order by resource_key
