{{ config(materialized='view') }}

-- A longer list says little about which tags go together, and its pairs would swamp the rest.
{% set max_tags = 100 %}

select
    posts.post_key,
    posts.user_key,
    cast(posts.month_index - trend_window.first_month_index + 1 as smallint) as month_number,
    posts.tag_keys
from {{ ref('tagtide', 'int_posts') }} as posts
cross join {{ ref('tagtide', 'int_window') }} as trend_window
where
    posts.month_index between trend_window.first_month_index and trend_window.last_month_index
    and {{ size('posts.tag_keys') }} <= {{ max_tags }}
