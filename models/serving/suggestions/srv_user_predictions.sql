{{ config(meta={'slices': {'model': 'int_users', 'key': 'user_key', 'weight': 'least(log_rows, 1500) + 10', 'size': 1000000}}) }}

with requests as (
    select
        users.user_key as request_key,
        users.user_key,
        cast(null as integer) as resource_key,
        cast(null as string) as resource_id,
        span.as_of as requested_at,
        cast(null as string) as title,
        {{ no_keys() }} as given_keys,
        {{ var('top_k') }} as list_length
    from {{ ref('int_users') }} as users
    cross join {{ ref('int_log_span') }} as span
    where {{ in_slice('users.user_key') }}
),

{{ suggestion_ctes() }}

select
    request_key as user_key,
    rank,
    tag_key,
    score,
    in_session
from suggestions
order by user_key, rank
