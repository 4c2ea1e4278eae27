{{ sliced_by('int_posts', 'user_key', size=6000000, weight='if(ended_at > posted_at, len(tag_keys), 0)') }}

with slow_posts as (
    select * from {{ ref('tagtide', 'int_posts') }}
    where ended_at > posted_at and {{ in_slice('user_key') }}
),

first_uses as (
    select
        posts.user_key,
        posts.post_key,
        uses.tag_key,
        min(uses.tagged_at) as tagged_at
    from {{ ref('tagtide', 'int_tag_uses') }} as uses
    inner join slow_posts as posts on uses.user_key = posts.user_key and uses.resource_key = posts.resource_key
    where uses.tagged_at between posts.posted_at and posts.ended_at
    group by all
)

select
    user_key,
    post_key,
    {{ sorted('array_agg(' ~ struct_of(['tagged_at', 'tag_key']) ~ ')') }} as timed_tags
from first_uses
group by user_key, post_key
