{{ sliced_by('int_requests', 'request_key', size=5000) }}

with requests as (
    select * from {{ ref('tagtide', 'int_requests') }}
    where {{ in_slice('request_key') }}
),

{{ score_steps('requests') }},

suggestions as (
    select
        *,
        {{ suggestion_reason() }} as reason
    from ({{ best_suggestions('scores') }}) as best
)

select
    requests.user_id,
    requests.resource_id,
    {{ local_time('requests.requested_at') }} as requested_at,
    suggestions.rank,
    tags.tag,
    suggestions.score,
    suggestions.reason,
    requests.prefix
from suggestions
inner join requests on suggestions.request_key = requests.request_key
inner join {{ ref('tagtide', 'srv_tags') }} as tags on suggestions.tag_key = tags.tag_key
order by requests.request_key, suggestions.rank
