{# Each resource's concepts in each frame, with the paper's fr (taggers) and T (resource_total). #}
{% macro frame_weights(period_counts, concepts, frames, sliced=false) %}
with frame_periods as (
    select
        frame,
        {{ explode(integers('first_period_index', 'last_period_index')) }} as period_index
    from {{ frames }}
    where {{ in_slice('frame') if sliced else 'true' }}
),

frame_counts as (
    select
        frame_periods.frame,
        counts.resource_key,
        counts.tag_key,
        cast(sum(counts.taggers) as integer) as taggers
    from {{ period_counts }} as counts
    inner join {{ concepts }} as concepts on counts.tag_key = concepts.tag_key
    inner join frame_periods on counts.period_index = frame_periods.period_index
    group by all
    -- Lists are built faster from rows that lie together.
    order by frame_periods.frame, counts.resource_key
)

select
    frame,
    resource_key,
    cast(sum(taggers) as integer) as resource_total,
    cast(count(*) as integer) as resource_concepts,
    array_agg({{ struct_of(['tag_key', 'taggers']) }}) as weights
from frame_counts
group by all
{% endmacro %}
