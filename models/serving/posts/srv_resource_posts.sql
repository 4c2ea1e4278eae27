{{ sliced_by('int_resources', 'resource_key', size=12000000, weight='log_rows') }}

with posts as (
    select
        resource_key,
        post_key,
        user_key,
        ended_at,
        tag_keys
    from {{ ref('tagtide', 'int_posts') }}
    where {{ in_slice('resource_key') }}
),

numbered as (
    {{ numbered_posts('posts', 'resource_key', ['ended_at', 'post_key'], lags={
        'one_back': ('tag_keys', 1), 'two_back': ('tag_keys', 2), 'three_back': ('tag_keys', 3)
    }) }}
),

with_previous as (
    select
        *,
        {{ chained(['one_back', 'two_back', 'three_back']) }} as previous_tag_keys
    from numbered
)

select
    resource_key,
    post_number,
    {{ block_of('post_number') }} as block,
    post_number % {{ posts_per_block() }} = 1 as opens_block,
    post_key,
    user_key,
    ended_at,
    tag_keys,
    case
        when post_number > 1
            then cast({{ shared_tags('tag_keys', 'previous_tag_keys') }} / {{ size('tag_keys') }} as float)
    end as adopted_share
from with_previous
order by resource_key, post_number
