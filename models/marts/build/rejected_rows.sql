with unreadable as (
    select * from {{ ref('tagtide', 'stg_unreadable_rows') }}
),

oversized as (
    select
        concat_ws(
            ', ',
            cast(users.user_id as string),
            cast(resources.resource_id as string),
            stems.spelling,
            cast({{ local_time('taggings.tagged_at') }} as string)
        ) as text,
        {{ explode(integers(1, 'taggings.copies')) }} as copy_number
    from {{ ref('tagtide', 'int_screened_taggings') }} as taggings
    inner join {{ ref('tagtide', 'int_stems') }} as stems on taggings.spelling_key = stems.spelling_key
    inner join {{ ref('tagtide', 'int_resources') }} as resources on taggings.resource_key = resources.resource_key
    left join {{ ref('tagtide', 'int_users') }} as users on taggings.user_key = users.user_key
    where taggings.is_oversized
),

crowded as (
    select
        frame,
        resource_key,
        resource_concepts
    from {{ ref('tagtide', 'int_frame_weights') }}
    where resource_concepts > {{ var('max_concepts_per_resource') }}
)

select
    file,
    line,
    text,
    reason,
    'everything' as set_aside_from
from unreadable

union all

select
    null as file,
    null as line,
    text,
    'more than {{ var("max_tags_per_post") }} tags in one post (max_tags_per_post)' as reason,
    'everything' as set_aside_from
from oversized

union all

select
    null as file,
    null as line,
    concat(resources.resource_id, ', frame ', crowded.frame, ', ', crowded.resource_concepts, ' concepts') as text,
    'more than {{ var("max_concepts_per_resource") }} concepts on one resource in a frame '
    || '(max_concepts_per_resource)' as reason,
    'pair correlations' as set_aside_from
from crowded
inner join {{ ref('tagtide', 'int_resources') }} as resources on crowded.resource_key = resources.resource_key
