select
    tag_months.tag_key,
    cast(sum(tag_months.resources) as bigint) as resource_months
from {{ ref('tagtide', 'int_tag_months') }} as tag_months
inner join {{ ref('tagtide', 'int_window') }} as trend_window
    on tag_months.month_index between trend_window.first_month_index and trend_window.last_month_index
group by tag_months.tag_key
having count(*) filter (where tag_months.resources >= {{ (var('min_resources') or 5) }}) >= {{ (var('min_months') or 12) }}
