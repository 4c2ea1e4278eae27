{{ config(meta={'slices': {'model': 'int_concepts', 'key': 'tag_key', 'weight': 'resource_months', 'size': 1000000}}) }}
-- depends_on: {{ ref('int_concepts') }}

with weights as (
    select * from {{ ref('int_frame_weights') }}
),

norms as (
    select * from {{ ref('int_frame_norms') }}
),

products as (
    select
        a.tag_key as tag_a_key,
        b.tag_key as tag_b_key,
        a.frame,
        cast(count(*) as integer) as shared_resources,
        sum(cast(a.taggers as double) * b.taggers) as cf,
        sum(cast(a.taggers as double) * b.taggers / pow(a.resource_total, 2)) as ncf,
        sum(cast(a.taggers as double) * b.taggers * pow(ln(a.resource_total) / a.resource_total, 2)) as rncf
    from weights as a
    inner join weights as b on a.frame = b.frame and a.resource_key = b.resource_key and a.tag_key < b.tag_key
    where {{ in_slice('a.tag_key') }}
    group by all
),

correlations as (
    select
        products.tag_a_key,
        products.tag_b_key,
        products.frame,
        products.shared_resources,
        cast(products.shared_resources / (a.resources + b.resources - products.shared_resources) as float) as ovl,
        cast(products.cf / (a.cf_norm * b.cf_norm) as float) as cf,
        cast(products.ncf / (a.ncf_norm * b.ncf_norm) as float) as ncf,
        cast(products.rncf / (a.rncf_norm * b.rncf_norm) as float) as rncf
    from products
    inner join norms as a on products.frame = a.frame and products.tag_a_key = a.tag_key
    inner join norms as b on products.frame = b.frame and products.tag_b_key = b.tag_key
)

select
    tag_a_key,
    tag_b_key,
    array_agg({{ struct_of(['frame', 'shared_resources', 'ovl', 'cf', 'ncf', 'rncf']) }}) as history
from correlations
group by all
having sum(shared_resources) >= {{ var('min_pair_support') }} * {{ var('frame_months') }}
