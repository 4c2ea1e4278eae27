select
    frame,
    tag_key,
    count(*) as resources,
    sqrt(sum(pow(taggers, 2))) as cf_norm,
    sqrt(sum(pow(taggers / resource_total, 2))) as ncf_norm,
    sqrt(sum(pow(taggers / resource_total * ln(resource_total), 2))) as rncf_norm
from {{ ref('int_frame_weights') }}
group by all
