{# The lengths of each concept's vectors in each frame. #}
{% macro frame_norms(frame_vectors) %}
with weights as (
    select
        frame,
        resource_concepts,
        ncf_scale,
        rncf_scale,
        {{ explode('weights') }} as weight
    from {{ frame_vectors }}
),

squares as (
    select
        *,
        weight.tag_key as tag_key,
        cast(weight.taggers as double) * weight.taggers as square
    from weights
)

select
    frame,
    tag_key,
    cast(count(*) as integer) as resources,
    cast(sqrt(sum(square)) as float) as cf_norm,
    cast(sqrt(sum(square * ncf_scale * ncf_scale)) as float) as ncf_norm,
    cast(sqrt(sum(square * rncf_scale * rncf_scale)) as float) as rncf_norm,
    cast(sum(resource_concepts - 1) as bigint) as meetings
from squares
group by all
{% endmacro %}
