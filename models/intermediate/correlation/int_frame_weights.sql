{{ config(meta={'slices': {'model': 'int_frames', 'key': 'frame', 'weight': 'uses', 'size': 3000000}}) }}

with frame_months as (
    select
        frame,
        {{ explode(integers('first_month_index', 'last_month_index')) }} as month_index
    from {{ ref('int_frames') }}
    where {{ in_slice('frame') }}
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
),

resource_totals as (
    select
        frame,
        resource_key,
        cast(sum(taggers) as integer) as resource_total,
        cast(count(*) as integer) as resource_concepts
    from frame_counts
    group by all
)

select
    frame_counts.frame,
    frame_counts.resource_key,
    frame_counts.tag_key,
    frame_counts.taggers,
    resource_totals.resource_total,
    resource_totals.resource_concepts
from frame_counts
inner join resource_totals
    on frame_counts.frame = resource_totals.frame and frame_counts.resource_key = resource_totals.resource_key
-- The self-join then meets each pair's rows close together, while its sums are still in the cache.
order by frame_counts.frame, frame_counts.tag_key
