with taggings as (
    {% if is_standalone() %}
        select * from {{ source('log', 'taggings') }}
    {% else %}
        select *, {{ utc_time('tagged_at') }} as utc_time
        from {{ ref('tagtide', 'stg_host_rows') }}
        where tag is not null and reason is null
    {% endif %}
)

-- Ids keep the log's own type until they have keys: whole numbers join faster than text.
select
    user_id,
    resource_id,
    tag as spelling,
    cast(utc_time as timestamp) as utc_time,
    {{ utc_seconds('taggings.utc_time') }} as tagged_at,
    title
from taggings
