with log_months as (
    select
        month_index,
        sum(uses) as uses
    from {{ ref('tagtide', 'int_log_dates') }}
    group by month_index
)

select
    tags.tag,
    {{ month_start('tag_months.month_index') }} as month,
    tag_months.resources,
    tag_months.uses,
    tag_months.uses / log_months.uses as share
from {{ ref('tagtide', 'int_tag_months') }} as tag_months
inner join {{ ref('tagtide', 'srv_tags') }} as tags on tag_months.tag_key = tags.tag_key
inner join log_months on tag_months.month_index = log_months.month_index
order by tag_months.tag_key, tag_months.month_index
