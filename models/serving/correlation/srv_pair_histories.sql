{{ config(meta={'slices': {'model': 'int_concept_loads', 'key': 'tag_key', 'weight': 'join_rows', 'size': 50000000}}) }}
-- depends_on: {{ ref('int_concept_loads') }}

-- Inputs have no CTEs of their own here: DuckDB would copy each whole input for every slice.
-- Both tags of a pair share the resource's scale, so the small side of the join carries its square.
with scaled as (
    select
        frame,
        resource_key,
        tag_key,
        cast(taggers as float) as cf_factor,
        cast(taggers * ncf_scale * ncf_scale as float) as ncf_factor,
        cast(taggers * rncf_scale * rncf_scale as float) as rncf_factor
    from {{ ref('int_frame_vectors') }}
    where {{ in_slice('tag_key') }}
),

dot_products as (
    select
        a.tag_key as tag_a_key,
        b.tag_key as tag_b_key,
        b.frame,
        cast(count(*) as integer) as shared_resources,
        cast(sum(a.cf_factor * b.taggers) as float) as cf,
        cast(sum(a.ncf_factor * b.taggers) as float) as ncf,
        cast(sum(a.rncf_factor * b.taggers) as float) as rncf
    from {{ ref('int_frame_vectors') }} as b
    inner join scaled as a on b.frame = a.frame and b.resource_key = a.resource_key and b.tag_key > a.tag_key
    group by all
),

tracked as (
    select * from dot_products
    qualify
        sum(shared_resources) over (partition by tag_a_key, tag_b_key)
        >= {{ var('min_pair_support') }} * {{ var('frame_months') }}
),

-- A shared resource has a total of two or more, so no norm here is zero. Rounding could pass 1.
correlations as (
    select
        tracked.tag_a_key,
        tracked.tag_b_key,
        tracked.frame,
        tracked.shared_resources,
        cast(tracked.shared_resources / (a.resources + b.resources - tracked.shared_resources) as float) as ovl,
        cast(least(tracked.cf / (a.cf_norm * b.cf_norm), 1) as float) as cf,
        cast(least(tracked.ncf / (a.ncf_norm * b.ncf_norm), 1) as float) as ncf,
        cast(least(tracked.rncf / (a.rncf_norm * b.rncf_norm), 1) as float) as rncf
    from tracked
    inner join {{ ref('int_frame_norms') }} as a on tracked.frame = a.frame and tracked.tag_a_key = a.tag_key
    inner join {{ ref('int_frame_norms') }} as b on tracked.frame = b.frame and tracked.tag_b_key = b.tag_key
    where {{ in_slice('a.tag_key') }}
)

select
    tag_a_key,
    tag_b_key,
    array_agg({{ struct_of(['frame', 'shared_resources', 'ovl', 'cf', 'ncf', 'rncf']) }}) as history
from correlations
group by all
{{ in_slice_order('tag_a_key') }}
