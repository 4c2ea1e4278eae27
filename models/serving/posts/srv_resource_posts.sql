{{ config(meta={'slices': {'model': 'int_resources', 'key': 'resource_key', 'weight': 'log_rows', 'size': 12000000}}) }}
-- depends_on: {{ ref('int_resources') }}

with posts as (
    select
        resource_key,
        post_key,
        ended_at,
        tag_keys,
        cast(row_number() over resource_order as integer) as post_number,
        {{ chained([
            'lag(tag_keys, 1) over resource_order',
            'lag(tag_keys, 2) over resource_order',
            'lag(tag_keys, 3) over resource_order'
        ]) }} as previous_tag_keys
    from {{ ref('int_posts') }}
    where {{ in_slice('resource_key') }}
    window resource_order as (partition by resource_key order by ended_at, post_key)
)

select
    resource_key,
    post_number,
    {{ block_of('post_number') }} as block,
    post_number % {{ posts_per_block() }} = 1 as opens_block,
    post_key,
    ended_at,
    tag_keys,
    case
        when post_number > 1
            then cast({{ shared_tags('tag_keys', 'previous_tag_keys') }} / {{ size('tag_keys') }} as float)
    end as adopted_share
from posts
order by resource_key, post_number
