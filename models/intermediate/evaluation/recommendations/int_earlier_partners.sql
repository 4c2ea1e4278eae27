{# More than any other tag's evidence. The cosine and PMI have their own value for a tag with itself. #}
{% set evidence_of_itself = 1000 %}

with given_tags as (
    select distinct tag_key from {{ ref('int_test_tags') }}
    where is_given
),

recent_partners as (
    {{ before_test_months('int_recent_partners') }}
),

similarities as (
    {{ before_test_months('int_tag_similarities') }}
),

partners as (
    select
        'recent' as recommender,
        tag_key,
        partner_key,
        prior,
        evidence
    from recent_partners
    union all
    select
        'recent' as recommender,
        tag_key,
        tag_key as partner_key,
        prior,
        {{ evidence_of_itself }} as evidence
    from {{ ref('int_earlier_priors') }}
    {% for similarity in ['cosine', 'pmi'] %}
        union all
        select
            '{{ similarity }}' as recommender,
            tag_key,
            partner_key,
            0 as prior,
            {{ similarity_evidence(similarity) }} as evidence
        from similarities
    {% endfor %}
)

select
    recommenders.recommender_key,
    partners.tag_key,
    partners.partner_key,
    partners.prior,
    cast(partners.evidence + coalesce({{ trend_evidence('fits', 'recommenders.alpha') }}, 0) as float) as evidence
from partners
inner join given_tags on partners.tag_key = given_tags.tag_key
inner join {{ ref('int_recommenders') }} as recommenders on partners.recommender = recommenders.recommender
left join {{ ref('int_earlier_fits') }} as fits
    on
        {{ is_fit_of('fits', 'partners') }}
        and recommenders.trend_method = fits.method
        and recommenders.fitness_threshold < fits.r_squared
order by recommenders.recommender_key
