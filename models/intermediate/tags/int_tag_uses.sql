{{ config(materialized='view') }}

select
    taggings.user_key,
    taggings.resource_key,
    spellings.tag_key,
    taggings.tagged_at,
    taggings.day_index,
    taggings.month_index
from {{ ref('tagtide', 'int_screened_taggings') }} as taggings
inner join {{ ref('tagtide', 'srv_spellings') }} as spellings on taggings.spelling_key = spellings.spelling_key
where not taggings.is_oversized
