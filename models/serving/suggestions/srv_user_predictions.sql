{# The paper's models read a user's whole history, and the blend only its end. #}
{{ sliced_by(
    'int_users',
    'user_key',
    size=2000000,
    weight='least(log_rows, 1500) + 10' if var('suggestion_model') == 'blend' else 'log_rows + 10'
) }}

with requests as (
    select
        first_posts.user_key as request_key,
        first_posts.user_key,
        cast(null as integer) as resource_key,
        cast(null as string) as resource_id,
        span.as_of as requested_at,
        cast(null as string) as title,
        cast(null as string) as text,
        cast(null as string) as prefix,
        {{ no_keys() }} as given_keys,
        {{ var('top_k') }} as list_length
    from {{ ref('tagtide', 'srv_user_posts') }} as first_posts
    inner join {{ ref('tagtide', 'int_log_span') }} as span on first_posts.posted_at < span.as_of
    where {{ in_slice('first_posts.user_key') }} and first_posts.post_number = 1
),

{{ score_steps('requests', has_cues=false) }},

suggestions as (
    {{ best_suggestions('scores') }}
)

select
    request_key as user_key,
    rank,
    tag_key,
    score,
    in_session
from suggestions
order by user_key, rank
