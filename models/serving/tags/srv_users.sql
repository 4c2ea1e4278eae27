select
    user_key,
    cast(user_id as string) as user_id
from {{ ref('tagtide', 'int_users') }}
order by user_key
