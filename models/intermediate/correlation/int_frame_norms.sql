with weights as (
    select
        *,
        cast(taggers as double) * taggers as square
    from {{ ref('int_frame_vectors') }}
)

select
    frame,
    tag_key,
    cast(count(*) as integer) as resources,
    cast(sqrt(sum(square)) as float) as cf_norm,
    cast(sqrt(sum(square * ncf_scale * ncf_scale)) as float) as ncf_norm,
    cast(sqrt(sum(square * rncf_scale * rncf_scale)) as float) as rncf_norm,
    cast(sum(resource_concepts - 1) as bigint) as meetings
from weights
group by all
