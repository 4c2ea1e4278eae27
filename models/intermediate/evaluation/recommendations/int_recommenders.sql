{{ config(enabled=var('evaluate')) }}

{% set threshold = var('fitness_threshold') %}
{% set recommenders = [
    ('cosine', none, none, none),
    ('pmi', none, none, none),
    ('popular', none, none, none),
    ('recent', none, none, none),
    ('recent', var('method'), var('alpha'), threshold),
] %}
{% for method in ['ovl', 'cf', 'ncf', 'rncf'] %}
    {% do recommenders.extend([('cosine', method, 1, threshold), ('cosine', method, 0.5, threshold)]) %}
{% endfor %}
{% for swept in swept_thresholds() if swept != threshold %}
    {% do recommenders.append(('cosine', 'rncf', 0.5, swept)) %}
{% endfor %}

{% for recommender, method, alpha, fitness_threshold in recommenders %}
    select
        {{ loop.index }} as recommender_key,
        '{{ recommender }}' as recommender,
        cast({{ "'" ~ method ~ "'" if method else 'null' }} as string) as trend_method,
        cast({{ alpha if method else 'null' }} as double) as alpha,
        cast({{ fitness_threshold if method else 'null' }} as double) as fitness_threshold
    {{ 'union all' if not loop.last }}
{% endfor %}
