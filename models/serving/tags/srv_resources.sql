select
    resource_key,
    cast(resource_id as string) as resource_id
from {{ ref('int_resources') }}
order by resource_key
