{# How the evaluations of recommendations and of suggestions both score a list, and compare two methods. #}
{% macro longest_list() %}100{% endmacro %}

{# Break-even is the precision of a list as long as the relevant tags, where it equals the recall. #}
{% macro break_even_rank(relevant_tags) %}least({{ relevant_tags }}, {{ longest_list() }}){% endmacro %}

{# An aggregate over the ranks at which a list is right. #}
{% macro precision_at(length, hit_rank) %}count(*) filter (where {{ hit_rank }} <= {{ length }}) / {{ length }}{% endmacro %}

{#
    `scores` has `metrics` for each query_key and method, and `baseline` for each query_key. Gives one row per method,
    named by `keys`. Each metric has its mean and its `_ratio` to the baseline's, both with `_low` and `_high` ends of
    a 95% interval, a paired `_t` and `_p_value`, and the queries `_improved` and `_damaged`.
#}
{% macro compared_with_baseline(scores, baseline, keys, metrics) %}
    with moments as (
        select
            {%- for key in keys %}
            own.{{ key }},
            {%- endfor %}
            {%- for metric in metrics %}
            {%- set own, base = 'own.' ~ metric, 'base.' ~ metric %}
            avg({{ own }}) as {{ metric }},
            stddev_samp({{ own }}) / sqrt(count(*)) as {{ metric }}_error,
            avg({{ own }}) / nullif(avg({{ base }}), 0) as {{ metric }}_ratio,
            -- The delta method, for a ratio of paired means.
            sqrt(greatest(
                var_samp({{ own }}) * pow(avg({{ base }}), 2) + var_samp({{ base }}) * pow(avg({{ own }}), 2)
                - 2 * covar_samp({{ own }}, {{ base }}) * avg({{ own }}) * avg({{ base }}), 0
            ) / count(*)) / nullif(pow(avg({{ base }}), 2), 0) as {{ metric }}_ratio_error,
            avg({{ own }} - {{ base }}) * sqrt(count(*)) / nullif(stddev_samp({{ own }} - {{ base }}), 0) as {{ metric }}_t,
            count(*) filter (where {{ own }} > {{ base }}) as {{ metric }}_improved,
            count(*) filter (where {{ own }} < {{ base }}) as {{ metric }}_damaged,
            {%- endfor %}
            count(*) as queries
        from {{ scores }} as own
        inner join {{ baseline }} as base on own.query_key = base.query_key
        group by all
    )

    -- Rounding hides the last bits of the sums, which vary with their order.
    select
        {{ keys | join(', ') }},
        {%- for metric in metrics %}
        {%- for mean in [metric, metric ~ '_ratio'] %}
        round({{ mean }}, 9) as {{ mean }},
        round({{ mean }} - critical_t * {{ mean }}_error, 9) as {{ mean }}_low,
        round({{ mean }} + critical_t * {{ mean }}_error, 9) as {{ mean }}_high,
        {%- endfor %}
        round({{ metric }}_t, 9) as {{ metric }}_t,
        round(student_t_p_value({{ metric }}_t, queries - 1), 9) as {{ metric }}_p_value,
        {{ metric }}_improved,
        {{ metric }}_damaged,
        {%- endfor %}
        queries
    from (select *, student_t_critical_value(cast(0.95 as double), queries - 1) as critical_t from moments) as tested
{% endmacro %}
