{{ config(materialized='view') }}

-- A longer list says little about which tags go together, and its pairs would swamp the rest.
{% set max_tags = 100 %}

select
    posts.post_key,
    posts.user_key,
    periods.period_number,
    posts.tag_keys
from {{ ref('tagtide', 'int_posts') }} as posts
inner join {{ ref('tagtide', 'int_periods') }} as periods on posts.period_index = periods.period_index
where {{ size('posts.tag_keys') }} <= {{ max_tags }}
