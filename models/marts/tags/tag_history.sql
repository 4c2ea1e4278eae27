select
    tags.tag,
    log_periods.period_start,
    tag_periods.uses,
    tag_periods.uses / log_periods.uses as share,
    tag_periods.resources,
    log_periods.period_end
from {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
inner join {{ ref('tagtide', 'srv_tags') }} as tags on tag_periods.tag_key = tags.tag_key
inner join {{ ref('tagtide', 'int_log_periods') }} as log_periods on tag_periods.period_index = log_periods.period_index
order by tag_periods.tag_key, tag_periods.period_index
