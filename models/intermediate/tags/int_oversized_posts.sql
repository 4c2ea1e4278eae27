{% set limit = var('max_tags_per_post') %}

-- Only a resource with that many rows can have such a post, which spares most of the log.
with busy_resources as (
    select resource_key from {{ ref('tagtide', 'int_resources') }}
    where log_rows > {{ limit }}
),

busy_users as (
    select user_key from {{ ref('tagtide', 'int_users') }}
    where log_rows > {{ limit }}
)

select
    resource_key,
    month_index,
    {{ poster() }} as poster,
    count(*) as tags
from {{ ref('tagtide', 'int_taggings') }}
where
    resource_key in (select busy_resources.resource_key from busy_resources)
    and (user_key is null or user_key in (select busy_users.user_key from busy_users))
group by all
having count(*) > {{ limit }}
