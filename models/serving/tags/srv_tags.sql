select
    tag_key,
    tag,
    stem,
    cast(sum(uses) as bigint) as uses
from {{ ref('srv_spellings') }}
group by all
order by tag_key
