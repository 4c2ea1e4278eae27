{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_prediction_tests', 'request_key', size=1000) }}

with requests as (
    select
        *,
        cast(null as string) as text,
        cast(null as string) as prefix
    from {{ ref('tagtide', 'int_prediction_tests') }}
    where {{ in_slice('request_key') }}
)

{% for kappa in swept_kappas() %}
    select * from (
        with {{ candidate_steps('requests', 'combination', kappa) }}

        select
            cast({{ kappa }} as double) as kappa,
            candidates.request_key,
            candidates.tag_key,
            {% for model in ['long_term', 'session', 'combination', 'lhkm'] %}
                {{ paper_score(model) }} as {{ model }}_score,
            {% endfor %}
            candidates.activation,
            candidates.resource_uses
        from candidates
        inner join situations on candidates.request_key = situations.request_key
    ) as kappa_{{ loop.index }}
    {{ 'union all' if not loop.last }}
{% endfor %}
