{% set half_hour = 1800 %}

select
    day_index,
    month_index,
    count(*) as uses,
    -- A date with no time of day is a midnight, which is on the hour or half hour in whichever zone it was meant.
    count(*) filter (where tagged_at % {{ half_hour }} = 0) as round_uses,
    min(tagged_at) as first_tagged_at,
    max(tagged_at) as last_tagged_at
from {{ ref('tagtide', 'int_screened_taggings') }}
where not is_oversized
group by all
