{{ config(materialized='view') }}

select
    resources.resource_id,
    recommendations.rank,
    tags.tag,
    recommendations.score
from {{ ref('tagtide', 'srv_resources') }} as resources
inner join {{ ref('tagtide', 'srv_last_posts') }} as last_posts on resources.resource_key = last_posts.resource_key
inner join {{ ref('tagtide', 'srv_set_recommendations') }} as recommendations
    on last_posts.tag_set_key = recommendations.tag_set_key
inner join {{ ref('tagtide', 'srv_tags') }} as tags on recommendations.tag_key = tags.tag_key
