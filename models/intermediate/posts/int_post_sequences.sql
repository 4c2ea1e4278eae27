select
    user_key as sequence_key,
    log_rows
from {{ ref('tagtide', 'int_users') }}
union all
select
    -resource_key as sequence_key,
    count(*) as log_rows
from {{ ref('tagtide', 'int_taggings') }}
where user_key is null
group by resource_key
