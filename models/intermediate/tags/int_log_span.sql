with span as (
    select
        min(first_tagged_at) as first_tagged_at,
        max(last_tagged_at) as last_tagged_at
    from {{ ref('tagtide', 'int_log_dates') }}
)

select
    span.first_tagged_at,
    span.last_tagged_at,
    coalesce(settings.as_of, span.last_tagged_at + 1) as as_of
from span
cross join {{ ref('tagtide', 'stg_settings') }} as settings
