{#
    The rows of a model from before the test periods. The evaluation hands these to the macros that build what is
    served, and so measures that pipeline with no copy of it.
#}
{% macro before_test(model_name) -%}
    (
        select * from {{ ref('tagtide', model_name) }}
        where period_index < (select first_period_index from {{ ref('tagtide', 'int_test_periods') }})
    )
{%- endmacro %}

{# A post that runs on into the test periods is left out whole. #}
{% macro posts_before_test() -%}
    (
        select * from {{ ref('tagtide', 'int_posts') }}
        where
            {{ day_date(day_index(local_time('ended_at'))) }}
            < (select first_day from {{ ref('tagtide', 'int_test_periods') }})
    )
{%- endmacro %}
