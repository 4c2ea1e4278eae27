-- A request made twice is answered once.
with requests as (
    select
        asked.user_id,
        asked.resource_id,
        coalesce(asked.requested_at, span.as_of) as requested_at,
        nullif(asked.prefix, '') as prefix,
        max(asked.title) as title,
        max(asked.text) as text
    from {{ ref('tagtide', 'stg_requests') }} as asked
    cross join {{ ref('tagtide', 'int_log_span') }} as span
    group by all
)

select
    cast(row_number() over (
        order by
            requests.user_id nulls last, requests.resource_id nulls last, requests.requested_at,
            requests.prefix nulls first
    ) as integer) as request_key,
    requests.user_id,
    users.user_key,
    requests.resource_id,
    resources.resource_key,
    requests.requested_at,
    requests.title,
    requests.text,
    requests.prefix,
    {{ no_keys() }} as given_keys,
    {{ var('top_k') }} as list_length
from requests
left join {{ ref('tagtide', 'srv_users') }} as users on requests.user_id = users.user_id
left join {{ ref('tagtide', 'srv_resources') }} as resources on requests.resource_id = resources.resource_id
