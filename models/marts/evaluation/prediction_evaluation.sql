{{ config(enabled=var('evaluate')) }}

{% set compared = ['break_even', 'f1_at_5', 'ndcg_at_10'] %}
{% set precisions = ['precision_at_5', 'expected_precision_at_5'] %}

with hits as (
    select
        *,
        avg(precision_at_5) over same_method as mean_precision,
        avg(recall_at_5) over same_method as mean_recall
    from {{ ref('tagtide', 'int_prediction_hits') }}
    window same_method as (partition by method, kappa)
),

scores as (
    select
        *,
        request_key as query_key,
        -- F1 is a harmonic mean of two means. This is each post's part in it, which averages to it exactly.
        coalesce(
            2 * (pow(mean_recall, 2) * precision_at_5 + pow(mean_precision, 2) * recall_at_5)
            / nullif(pow(mean_precision + mean_recall, 2), 0),
            0
        ) as f1_at_5
    from hits
),

baseline as (
    select * from scores
    where method = 'bll_ac_mp_r'
),

results as (
    {{ compared_with_baseline('scores', 'baseline', ['method', 'kappa'], compared + ['coverage'] + precisions) }}
)

select
    method,
    kappa,
    kappa = {{ var('kappa') }} as is_default,
    queries as test_posts,
    {% for metric in compared + ['coverage', 'break_even_ratio', 'f1_at_5_ratio', 'ndcg_at_10_ratio'] %}
        {{ metric }},
        {{ metric }}_low,
        {{ metric }}_high,
    {% endfor %}
    precision_at_5,
    expected_precision_at_5
from results
order by method, kappa
