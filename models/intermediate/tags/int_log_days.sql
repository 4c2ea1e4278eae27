select
    cast(floor(tagged_at / 86400) as integer) as day_number,
    count(*) as log_rows
from {{ ref('tagtide', 'stg_taggings') }}
group by all
