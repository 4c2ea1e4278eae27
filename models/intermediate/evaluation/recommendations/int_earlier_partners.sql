{{ config(enabled=var('evaluate')) }}

{# More than any other tag's evidence. The cosine and PMI have their own value for a tag with itself. #}
{% set evidence_of_itself = 1000 %}

with given_tags as (
    select distinct tag_key from {{ ref('tagtide', 'int_test_tags') }}
    where is_given
),

recent_partners as (
    {{ recent_partners(ref('tagtide', 'int_earlier_cooccurrences'), ref('tagtide', 'int_earlier_priors')) }}
),

partners as (
    select
        'recent' as recommender,
        tag_key,
        partner_key,
        prior,
        evidence,
        lift
    from recent_partners
    union all
    select
        'recent' as recommender,
        tag_key,
        tag_key as partner_key,
        prior,
        {{ evidence_of_itself }} as evidence,
        0 as lift
    from {{ ref('tagtide', 'int_earlier_priors') }}
    {% for similarity in ['cosine', 'pmi'] %}
        union all
        select
            '{{ similarity }}' as recommender,
            tag_key,
            partner_key,
            0 as prior,
            cast({{ similarity_evidence(similarity) }} as float) as evidence,
            0 as lift
        from {{ ref('tagtide', 'int_earlier_similarities') }}
    {% endfor %}
)

select * from partners
where tag_key in (select given_tags.tag_key from given_tags)
order by recommender
