{% if var('recommender') == 'recent' %}

    {{ recent_partners(ref('tagtide', 'int_cooccurrences'), ref('tagtide', 'srv_tag_priors')) }}
    order by tag_key, partner_key

{% else %}

    {{ sliced_by('int_tagged_resources', 'tag_key', size=30000000, weight='resource_tags') }}

    with similarities as (
        {{ tag_similarities(ref('tagtide', 'int_tagged_resources'), is_wanted=in_slice('tag_key')) }}
    )

    select
        similarities.tag_key,
        similarities.partner_key,
        cast(0 as float) as prior,
        cast(
            {{ similarity_evidence('similarities.' ~ var('recommender')) }}
            + {{ trend_evidence('fits', var('alpha')) }} as float
        ) as evidence,
        cast(0 as float) as lift
    from similarities
    left join {{ ref('tagtide', 'int_pair_fits') }} as fits
        on {{ is_fit_of('fits', 'similarities') }} and fits.method = '{{ var("method") }}'
    where similarities.tag_key <> similarities.partner_key
    order by similarities.tag_key, similarities.partner_key

{% endif %}
