with frame_months as (
    select
        frame,
        {{ explode(integers('first_month_index', 'last_month_index')) }} as month_index
    from {{ ref('int_frames') }}
),

frame_counts as (
    select
        frame_months.frame,
        counts.resource_key,
        counts.tag_key,
        cast(sum(counts.taggers) as integer) as taggers
    from {{ ref('int_monthly_counts') }} as counts
    inner join {{ ref('int_concepts') }} as concepts on counts.tag_key = concepts.tag_key
    inner join frame_months on counts.month_index = frame_months.month_index
    group by all
)

select
    *,
    cast(sum(taggers) over (partition by frame, resource_key) as integer) as resource_total
from frame_counts
