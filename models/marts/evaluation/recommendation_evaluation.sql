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

moments as (
    select
        scores.protocol,
        scores.recommender_key,
        {% for metric in metrics %}
            avg(scores.{{ metric }}) as {{ metric }},
            stddev_samp(scores.{{ metric }}) / sqrt(count(*)) as {{ metric }}_error,
            avg(scores.{{ metric }} - baseline.{{ metric }}) * sqrt(count(*))
            / nullif(stddev_samp(scores.{{ metric }} - baseline.{{ metric }}), 0) as {{ metric }}_t,
        {% endfor %}
        avg(scores.break_even) / nullif(avg(baseline.break_even), 0) as break_even_ratio,
        avg(baseline.break_even) as baseline_mean,
        var_samp(scores.break_even) as own_variance,
        var_samp(baseline.break_even) as baseline_variance,
        covar_samp(scores.break_even, baseline.break_even) as covariance,
        count(*) filter (where scores.break_even > baseline.break_even) as improved,
        count(*) filter (where scores.break_even < baseline.break_even) as damaged,
        count(*) as queries
    from scores
    inner join baseline on scores.query_key = baseline.query_key
    group by scores.protocol, scores.recommender_key
),

results as (
    select
        *,
        student_t_critical_value(cast(0.95 as double), queries - 1) as critical_t,
        -- The delta method, for a ratio of paired means.
        sqrt(greatest(
            own_variance - 2 * break_even_ratio * covariance + pow(break_even_ratio, 2) * baseline_variance, 0
        ) / queries) / nullif(baseline_mean, 0) as break_even_ratio_error
    from moments
)

-- Rounding hides the last bits of the sums, which vary with their order.
select
    results.protocol,
    concat_ws('+', recommenders.recommender, recommenders.trend_method) as method,
    recommenders.alpha,
    recommenders.fitness_threshold,
    {{ month_of('test_periods.first_day') }} as first_test_month,
    {{ month_of('test_periods.last_day') }} as last_test_month,
    results.queries,
    {% for metric in metrics + ['break_even_ratio'] %}
        round(results.{{ metric }}, 9) as {{ metric }},
        round(results.{{ metric }} - results.critical_t * results.{{ metric }}_error, 9) as {{ metric }}_low,
        round(results.{{ metric }} + results.critical_t * results.{{ metric }}_error, 9) as {{ metric }}_high,
    {% endfor %}
    {% for metric in metrics %}
        round(results.{{ metric }}_t, 9) as {{ metric }}_t,
        round(student_t_p_value(results.{{ metric }}_t, results.queries - 1), 9) as {{ metric }}_p_value,
    {% endfor %}
    results.improved,
    results.damaged,
    test_periods.first_day as first_test_day,
    test_periods.last_day as last_test_day
from results
inner join recommenders on results.recommender_key = recommenders.recommender_key
cross join {{ ref('tagtide', 'int_test_periods') }} as test_periods
order by results.protocol, results.recommender_key
