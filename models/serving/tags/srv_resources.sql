select
    resource_key,
    cast(resource_id as string) as resource_id
from {{ ref('tagtide', 'int_resources') }}
order by resource_key
