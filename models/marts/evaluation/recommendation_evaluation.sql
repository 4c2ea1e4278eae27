{{ config(enabled=var('evaluate')) }}

{% set metrics = ['break_even', 'precision_at_10'] %}

with scores as (
    select * from {{ ref('tagtide', 'int_trial_scores') }}
),

recommenders as (
    select * from {{ ref('tagtide', 'int_recommenders') }}
),

baseline as (
    select scores.*
    from scores
    inner join recommenders on scores.recommender_key = recommenders.recommender_key
    where recommenders.recommender = 'cosine' and recommenders.trend_method is null
),

results as (
    {{ compared_with_baseline('scores', 'baseline', ['protocol', 'recommender_key'], metrics) }}
)

select
    results.protocol,
    concat_ws('+', recommenders.recommender, recommenders.trend_method) as method,
    recommenders.alpha,
    recommenders.fitness_threshold,
    {{ month_of('test_periods.first_day') }} as first_test_month,
    {{ month_of('test_periods.last_day') }} as last_test_month,
    results.queries,
    {% for metric in metrics + ['break_even_ratio'] %}
        results.{{ metric }},
        results.{{ metric }}_low,
        results.{{ metric }}_high,
    {% endfor %}
    {% for metric in metrics %}
        results.{{ metric }}_t,
        results.{{ metric }}_p_value,
    {% endfor %}
    results.break_even_improved as improved,
    results.break_even_damaged as damaged,
    test_periods.first_day as first_test_day,
    test_periods.last_day as last_test_day
from results
inner join recommenders on results.recommender_key = recommenders.recommender_key
cross join {{ ref('tagtide', 'int_test_periods') }} as test_periods
order by results.protocol, results.recommender_key
