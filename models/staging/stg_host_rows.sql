{{ config(enabled=not is_standalone(), materialized='table') }}
-- A wrong setting stops the run before any work.
-- depends_on: {{ ref('tagtide', 'stg_settings') }}

with typed as (
    select
        {{ tidy_text('"user"') }} as user_id,
        {{ tidy_text('resource') }} as resource_id,
        {{ tidy_text('tag') }} as tag,
        {{ seconds_of('"timestamp"') }} as tagged_at,
        case when tagged_at is null then cast("timestamp" as string) end as unread_time,
        {{ tidy_text('title') }} as title
    from {{ host_relation('taggings', ['resource', 'tag', 'timestamp'], optional=['user', 'title']) }}
)

select
    *,
    case
        when tag is null then null
        when resource_id is null then 'no resource'
        when unread_time is not null then 'unreadable date'
        when tagged_at is null then 'no date'
        when abs(tagged_at) <= 86400 then 'date is a placeholder (epoch zero)'
        when tagged_at < epoch(timestamp '1000-01-01') then 'date is before the year 1000'
        when tagged_at > epoch(now()) + 86400 then 'date is in the future'
    end as reason
from typed
