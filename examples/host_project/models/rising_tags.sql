select
    tag,
    start_value,
    end_value
from {{ ref('tagtide', 'tag_trends') }}
where direction = 'rising'
