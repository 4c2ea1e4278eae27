{{ config(enabled=var('evaluate')) }}

-- A Poisson bootstrap over test posts. Every method sees the same resamples, so the ratios' intervals are paired.
{% set resamples = 400 %}
{% set poisson_cdf = [0.36788, 0.73576, 0.91970, 0.98101, 0.99634] %}
{% set averaged = [
    'coverage', 'precision_at_5', 'recall_at_5', 'break_even', 'ndcg_at_10', 'expected_precision_at_5'
] %}
{% set compared = ['break_even', 'f1_at_5', 'ndcg_at_10'] %}
{% set with_intervals = compared + ['coverage', 'break_even_ratio', 'f1_at_5_ratio', 'ndcg_at_10_ratio'] %}

with resampled as (
    select
        request_key,
        {{ explode(integers(0, resamples)) }} as resample
    from {{ ref('tagtide', 'int_prediction_tests') }}
),

draws as (
    select
        *,
        md5(concat_ws(' ', resample, request_key)) as draw
    from resampled
),

-- Resample 0 is the test itself.
copies as (
    select
        request_key,
        resample,
        case
            when resample = 0 then 1
            {% for probability in poisson_cdf %}
                when draw < '{{ "%04x" | format((probability * 65536) | int) }}' then {{ loop.index0 }}
            {% endfor %}
            else {{ poisson_cdf | length }}
        end as copies
    from draws
),

means as (
    select
        hits.method,
        hits.kappa,
        copies.resample,
        {% for metric in averaged %}
            sum(copies.copies * hits.{{ metric }}) / sum(copies.copies) as {{ metric }},
        {% endfor %}
        count(*) as test_posts
    from {{ ref('tagtide', 'int_prediction_hits') }} as hits
    inner join copies on hits.request_key = copies.request_key
    where copies.copies > 0
    group by all
),

with_f1 as (
    select
        *,
        coalesce(2 * precision_at_5 * recall_at_5 / nullif(precision_at_5 + recall_at_5, 0), 0) as f1_at_5
    from means
),

with_ratios as (
    select
        {% for metric in compared %}
            methods.{{ metric }} / nullif(baseline.{{ metric }}, 0) as {{ metric }}_ratio,
        {% endfor %}
        methods.*
    from with_f1 as methods
    inner join with_f1 as baseline on methods.resample = baseline.resample and baseline.method = 'bll_ac_mp_r'
)

select
    method,
    kappa,
    kappa = {{ var('kappa') }} as is_default,
    max(test_posts) filter (where resample = 0) as test_posts,
    {% for metric in with_intervals %}
        round(max({{ metric }}) filter (where resample = 0), 6) as {{ metric }},
        {% for bound, quantile in [('low', 0.025), ('high', 0.975)] %}
            round(
                percentile_cont({{ quantile }}) within group (order by case when resample > 0 then {{ metric }} end), 6
            ) as {{ metric }}_{{ bound }},
        {% endfor %}
    {% endfor %}
    round(max(precision_at_5) filter (where resample = 0), 6) as precision_at_5,
    round(max(expected_precision_at_5) filter (where resample = 0), 6) as expected_precision_at_5
from with_ratios
group by method, kappa
order by method, kappa
