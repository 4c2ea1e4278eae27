{{ sliced_by('int_log_days', 'day_number', size=4000000, weight='log_rows') }}

with taggings as (
    select * from {{ ref('tagtide', 'stg_taggings') }}
    where {{ in_slice_of_days('utc_time') }}
),

stems as (
    select * from {{ ref('tagtide', 'int_stems') }}
    where stem <> ''
),

distinct_taggings as (
    select
        users.user_key,
        resources.resource_key,
        stems.spelling_key,
        taggings.tagged_at,
        cast(count(*) as integer) as copies
    from taggings
    inner join stems on taggings.spelling = stems.spelling
    inner join {{ ref('tagtide', 'int_resources') }} as resources on taggings.resource_id = resources.resource_id
    left join {{ ref('tagtide', 'int_users') }} as users on taggings.user_id = users.user_id
    group by all
),

dated as (
    select
        *,
        {{ day_index(local_time('tagged_at')) }} as day_index
    from distinct_taggings
)

select
    *,
    {{ month_index(day_date('day_index')) }} as month_index
from dated
-- Each slice of int_posts then reads only its own users' rows.
{{ in_slice_order(within='user_key') }}
