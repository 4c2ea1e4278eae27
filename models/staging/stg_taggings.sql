-- Ids keep the log's own type until they have keys: whole numbers join faster than text.
select
    user_id,
    resource_id,
    tag as spelling,
    cast(tagged_at as timestamp) as utc_time,
    {{ utc_seconds('tagged_at') }} as tagged_at,
    title
from {{ source('log', 'taggings') }}
