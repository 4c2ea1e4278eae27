{# Each tracked pair's four correlations, frame by frame. Three are cosines: a · b / (|a| |b|), over resources. #}
{% macro pair_histories(frame_vectors, frame_norms, periods, period, sliced=false) %}
with meetings as (
    {{ meetings(frame_vectors, periods, period, sliced) }}
),

weights as (
    select
        frame,
        tag_a_key,
        tag_b_key,
        a_taggers as a_cf,
        b_taggers as b_cf,
        a_taggers * ncf_scale as a_ncf,
        b_taggers * ncf_scale as b_ncf,
        a_taggers * rncf_scale as a_rncf,
        b_taggers * rncf_scale as b_rncf
    from meetings
),

dot_products as (
    select
        tag_a_key,
        tag_b_key,
        frame,
        cast(count(*) as integer) as shared_resources,
        sum(a_cf * b_cf) as cf_dot,
        sum(a_ncf * b_ncf) as ncf_dot,
        sum(a_rncf * b_rncf) as rncf_dot
    from weights
    group by all
    -- Lists are built faster from rows that lie together.
    order by tag_b_key, tag_a_key
),

-- A shared resource has a total of two or more, so no norm here is zero. Rounding could pass 1.
correlations as (
    select
        dot.tag_a_key,
        dot.tag_b_key,
        dot.frame,
        dot.shared_resources,
        cast(dot.shared_resources / (a.resources + b.resources - dot.shared_resources) as float) as ovl,
        cast(least(dot.cf_dot / (a.cf_norm * b.cf_norm), 1) as float) as cf,
        cast(least(dot.ncf_dot / (a.ncf_norm * b.ncf_norm), 1) as float) as ncf,
        cast(least(dot.rncf_dot / (a.rncf_norm * b.rncf_norm), 1) as float) as rncf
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
