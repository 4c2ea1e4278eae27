{{ sliced_by('int_users', 'user_key', size=6000000, weight='log_rows') }}

with posts as (
    select
        posts.*,
        on_resources.adopted_share
    from {{ ref('tagtide', 'srv_resource_posts') }} as on_resources
    inner join {{ ref('tagtide', 'int_posts') }} as posts
        on on_resources.user_key = posts.user_key and on_resources.post_key = posts.post_key
    where {{ in_slice('posts.user_key') }}
),

words as (
    select * from {{ ref('tagtide', 'int_resource_words') }}
    where resource_key in (
        select tagged.resource_key from {{ ref('tagtide', 'int_posts') }} as tagged
        where {{ in_slice('tagged.user_key') }}
    )
),

with_previous as (
    {{ lagged_posts('posts', 'user_key', {
        'previous_posted_at': ('posted_at', 1),
        'previous_ended_at': ('ended_at', 1),
        'previous_tag_keys': ('tag_keys', 1)
    }) }}
),

with_overlap as (
    select
        *,
        {{ shared_tags('tag_keys', 'previous_tag_keys') }} as shared_tags
    from with_previous
)

select
    posts.user_key,
    posts.post_number,
    {{ block_of('posts.post_number') }} as block,
    posts.post_number % {{ posts_per_block() }} = 1 as opens_block,
    posts.resource_key,
    posts.posted_at,
    posts.ended_at,
    posts.tag_keys,
    timed.timed_tags,
    {{ word_keys_by('words', 'posts.posted_at') }} as word_keys,
    posts.adopted_share,
    posts.posted_at - posts.previous_posted_at as gap,
    {{ jaccard('posts.shared_tags', 'posts.tag_keys', 'posts.previous_tag_keys') }} as jaccard,
    case when posts.previous_ended_at > posts.ended_at then posts.previous_ended_at end as compared_at
from with_overlap as posts
left join words on posts.resource_key = words.resource_key
left join {{ ref('tagtide', 'int_timed_tags') }} as timed
    on posts.post_key = timed.post_key and {{ in_slice('timed.user_key') }}
order by posts.user_key, posts.post_number
