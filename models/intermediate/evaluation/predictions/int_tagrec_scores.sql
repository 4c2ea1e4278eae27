{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_prediction_tests', 'request_key', size=500) }}

with evidence as (
    select
        request_key,
        tag_key,
        coalesce(activation / nullif(sum(activation) over (partition by request_key), 0), 0) as bll,
        coalesce(resource_uses / nullif(sum(resource_uses) over (partition by request_key), 0), 0) as mp_r
    from {{ ref('tagtide', 'int_paper_model_scores') }}
    where {{ in_slice('request_key') }} and kappa = {{ var('kappa') }} and activation + resource_uses > 0
),

counted as (
    select
        evidence.*,
        counts.posts
    from evidence
    inner join {{ ref('tagtide', 'int_prediction_pair_counts') }} as counts
        on
            evidence.tag_key = counts.tag_key
            and evidence.tag_key = counts.other_key
            and evidence.request_key between counts.first_request and counts.last_request
),

associations as (
    select
        own.request_key,
        own.tag_key,
        sum(on_resource.mp_r * pairs.posts / (own.posts + on_resource.posts - pairs.posts)) as association
    from counted as own
    inner join counted as on_resource on own.request_key = on_resource.request_key
    inner join {{ ref('tagtide', 'int_prediction_pair_counts') }} as pairs
        on
            own.tag_key = pairs.tag_key
            and on_resource.tag_key = pairs.other_key
            and own.request_key between pairs.first_request and pairs.last_request
    where own.bll > 0 and on_resource.mp_r > 0
    group by all
),

activated as (
    select
        evidence.*,
        evidence.bll + coalesce(associations.association, 0) as bll_ac
    from evidence
    left join associations
        on evidence.request_key = associations.request_key and evidence.tag_key = associations.tag_key
)

select
    request_key,
    tag_key,
    bll,
    mp_r,
    coalesce(bll_ac / nullif(sum(bll_ac) over (partition by request_key), 0), 0) / 2 + mp_r / 2 as bll_ac_mp_r
from activated
