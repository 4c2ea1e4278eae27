select
    tag_key,
    tag,
    stem,
    cast(sum(uses) as bigint) as uses
from {{ ref('tagtide', 'srv_spellings') }}
group by all
order by tag_key
