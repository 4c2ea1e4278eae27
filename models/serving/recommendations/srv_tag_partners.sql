{% if var('recommender') == 'recent' %}

    {{ recent_partners(ref('tagtide', 'int_cooccurrences'), ref('tagtide', 'srv_tag_priors')) }}
    order by tag_key, partner_key

{% else %}

    select
        similarities.tag_key,
        similarities.partner_key,
        cast(0 as float) as prior,
        cast(
            {{ similarity_evidence('similarities.' ~ var('recommender')) }}
            + {{ trend_evidence('fits', var('alpha')) }} as float
        ) as evidence,
        cast(0 as float) as lift
    from {{ ref('tagtide', 'int_tag_similarities') }} as similarities
    left join {{ ref('tagtide', 'int_pair_fits') }} as fits
        on {{ is_fit_of('fits', 'similarities') }} and fits.method = '{{ var("method") }}'
    where similarities.tag_key <> similarities.partner_key
    order by similarities.tag_key, similarities.partner_key

{% endif %}
