{#
    One row per frame, resource and tracked pair of its concepts, with each tag's taggers and the resource's scales.
    This is the self-join on frame and resource, tuned: each resource lists its concepts, so it needs no hash table.
#}
{% macro meetings(frame_vectors, periods, period, sliced) %}
with first_tags as (
    select
        *,
        {{ explode(filtered('weights', 'weight', in_slice('weight.tag_key')) if sliced else 'weights') }} as a
    from {{ frame_vectors }}
),

with_partners as {{ computed_once() }} (
    select
        frame,
        a.tag_key as tag_a_key,
        cast(a.taggers as float) as a_taggers,
        cast(ncf_scale as float) as ncf_scale,
        cast(rncf_scale as float) as rncf_scale,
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

all_meetings as (
    select
        frame,
        tag_a_key,
        a_taggers,
        ncf_scale,
        rncf_scale,
        {{ explode('partners') }} as b
    from with_partners
)

select
    met.frame,
    met.tag_a_key,
    met.b.tag_key as tag_b_key,
    met.a_taggers,
    cast(met.b.taggers as float) as b_taggers,
    met.ncf_scale,
    met.rncf_scale
from all_meetings as met
semi join tracked on met.tag_a_key = tracked.tag_a_key and met.b.tag_key = tracked.tag_b_key
{% endmacro %}
