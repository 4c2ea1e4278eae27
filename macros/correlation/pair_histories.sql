{# Each tracked pair's four correlations, frame by frame. #}
{% macro pair_histories(frame_vectors, frame_norms, periods, period, sliced=false) %}
-- This is the self-join on frame and resource. Each resource already lists its concepts, so it needs no hash table.
with first_tags as (
    select
        *,
        {{ explode(filtered('weights', 'weight', in_slice('weight.tag_key')) if sliced else 'weights') }} as a
    from {{ frame_vectors }}
),

-- Both tags of a pair share the resource's scale, so the first carries its square.
with_partners as {{ computed_once() }} (
    select
        frame,
        a.tag_key as tag_a_key,
        cast(a.taggers as float) as cf_factor,
        cast(a.taggers * ncf_scale * ncf_scale as float) as ncf_factor,
        cast(a.taggers * rncf_scale * rncf_scale as float) as rncf_factor,
        {{ filtered('weights', 'weight', 'weight.tag_key > a.tag_key') }} as partners
    from first_tags
    -- A pair's rows then come together, while its sums are still in the cache.
    order by tag_a_key, frame
),

partner_tags as (
    select
        tag_a_key,
        {{ explode('partners') }} as b
    from with_partners
),

-- Most pairs meet too seldom to be tracked. Counting first spares their sums.
tracked as (
    select
        tag_a_key,
        b.tag_key as tag_b_key
    from partner_tags
    group by all
    having count(*) >= {{ min_pair_support(periods) }} * (select frame_periods from {{ period }})
),

meetings as (
    select
        frame,
        tag_a_key,
        cf_factor,
        ncf_factor,
        rncf_factor,
        {{ explode('partners') }} as b
    from with_partners
),

dot_products as (
    select
        meetings.tag_a_key,
        meetings.b.tag_key as tag_b_key,
        meetings.frame,
        cast(count(*) as integer) as shared_resources,
        sum(meetings.cf_factor * meetings.b.taggers) as cf,
        sum(meetings.ncf_factor * meetings.b.taggers) as ncf,
        sum(meetings.rncf_factor * meetings.b.taggers) as rncf
    from meetings
    semi join tracked on meetings.tag_a_key = tracked.tag_a_key and meetings.b.tag_key = tracked.tag_b_key
    group by all
    -- Lists are built faster from rows that lie together.
    order by meetings.tag_a_key, tag_b_key
),

-- A shared resource has a total of two or more, so no norm here is zero. Rounding could pass 1.
correlations as (
    select
        dot.tag_a_key,
        dot.tag_b_key,
        dot.frame,
        dot.shared_resources,
        cast(dot.shared_resources / (a.resources + b.resources - dot.shared_resources) as float) as ovl,
        cast(least(dot.cf / (a.cf_norm * b.cf_norm), 1) as float) as cf,
        cast(least(dot.ncf / (a.ncf_norm * b.ncf_norm), 1) as float) as ncf,
        cast(least(dot.rncf / (a.rncf_norm * b.rncf_norm), 1) as float) as rncf
    from dot_products as dot
    inner join {{ frame_norms }} as a on dot.frame = a.frame and dot.tag_a_key = a.tag_key
    inner join {{ frame_norms }} as b on dot.frame = b.frame and dot.tag_b_key = b.tag_key
    where {{ in_slice('a.tag_key') if sliced else 'true' }}
)

select
    tag_a_key,
    tag_b_key,
    array_agg({{ struct_of(['frame', 'shared_resources', 'ovl', 'cf', 'ncf', 'rncf']) }}) as history
from correlations
group by all
{% endmacro %}
