with resource_counts as (
    select
        tag_key,
        count(distinct resource_key) as resources
    from {{ ref('tagtide', 'int_period_counts') }}
    group by tag_key
),

lifetimes as (
    select
        tag_key,
        min(month_index) as first_month_index,
        max(month_index) as last_month_index
    from {{ ref('tagtide', 'int_tag_months') }}
    group by tag_key
)

select
    tags.tag,
    tags.stem,
    tags.uses,
    resource_counts.resources,
    {{ month_start('lifetimes.first_month_index') }} as first_month,
    {{ month_start('lifetimes.last_month_index') }} as last_month,
    concepts.tag_key is not null as is_concept
from {{ ref('tagtide', 'srv_tags') }} as tags
inner join resource_counts on tags.tag_key = resource_counts.tag_key
inner join lifetimes on tags.tag_key = lifetimes.tag_key
left join {{ ref('tagtide', 'int_concepts') }} as concepts on tags.tag_key = concepts.tag_key
order by tags.uses desc, tags.tag asc
