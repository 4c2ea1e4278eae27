{{ sliced_by('int_frames', 'frame', size=3000000, weight='uses') }}

with frame_months as (
    select
        frame,
        {{ explode(integers('first_month_index', 'last_month_index')) }} as month_index
    from {{ ref('tagtide', 'int_frames') }}
    where {{ in_slice('frame') }}
),

frame_counts as (
    select
        frame_months.frame,
        counts.resource_key,
        counts.tag_key,
        cast(sum(counts.taggers) as integer) as taggers
    from {{ ref('tagtide', 'int_monthly_counts') }} as counts
    inner join {{ ref('tagtide', 'int_concepts') }} as concepts on counts.tag_key = concepts.tag_key
    inner join frame_months on counts.month_index = frame_months.month_index
    group by all
    -- Lists are built faster from rows that lie together.
    order by frame_months.frame, counts.resource_key
)

select
    frame,
    resource_key,
    cast(sum(taggers) as integer) as resource_total,
    cast(count(*) as integer) as resource_concepts,
    array_agg({{ struct_of(['tag_key', 'taggers']) }}) as weights
from frame_counts
group by all
