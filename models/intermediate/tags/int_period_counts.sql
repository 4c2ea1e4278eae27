{{ sliced_by('int_log_periods', 'period_index', size=2000000, weight='uses') }}

with user_counts as (
    select
        calendar.period_index,
        tag_uses.resource_key,
        tag_uses.tag_key,
        tag_uses.user_key,
        count(*) as uses
    from {{ ref('tagtide', 'int_tag_uses') }} as tag_uses
    inner join {{ ref('tagtide', 'int_calendar') }} as calendar on tag_uses.day_index = calendar.day_index
    where {{ in_slice('calendar.period_index') }}
    group by all
)

select
    period_index,
    resource_key,
    tag_key,
    -- Rows with no user may each be someone else's.
    cast(sum(case when user_key is null then uses else 1 end) as integer) as taggers,
    cast(sum(uses) as integer) as uses
from user_counts
group by all
