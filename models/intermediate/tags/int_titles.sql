with titles as (
    select
        resource_id,
        title,
        min(tagged_at) as titled_at
    from {{ ref('tagtide', 'stg_taggings') }}
    where title <> ''
    group by all
)

select
    resources.resource_key,
    titles.title,
    titles.titled_at
from titles
inner join {{ ref('tagtide', 'int_resources') }} as resources on titles.resource_id = resources.resource_id
qualify row_number() over (partition by resources.resource_key order by titles.titled_at, titles.title) = 1
