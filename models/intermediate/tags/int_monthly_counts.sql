{{ sliced_by('int_log_months', 'month_index', size=2000000, weight='uses') }}

with user_counts as (
    select
        month_index,
        resource_key,
        tag_key,
        user_key,
        count(*) as uses
    from {{ ref('tagtide', 'int_tag_uses') }}
    where {{ in_slice('month_index') }}
    group by all
)

select
    month_index,
    resource_key,
    tag_key,
    -- Rows with no user may each be someone else's.
    cast(sum(case when user_key is null then uses else 1 end) as integer) as taggers,
    cast(sum(uses) as integer) as uses
from user_counts
group by all
