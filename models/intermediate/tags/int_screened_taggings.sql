{{ config(materialized='view') }}

with taggings as (
    select
        *,
        {{ poster() }} as poster
    from {{ ref('tagtide', 'int_taggings') }}
)

select
    taggings.*,
    oversized.poster is not null as is_oversized
from taggings
left join {{ ref('tagtide', 'int_oversized_posts') }} as oversized
    on
        taggings.resource_key = oversized.resource_key
        and taggings.month_index = oversized.month_index
        and taggings.poster = oversized.poster
