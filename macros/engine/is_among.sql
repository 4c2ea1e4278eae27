{# `value in (select column from source)`, for a source far smaller than the table being filtered. #}
{% macro is_among(value, column, source) %}
    {{ return(adapter.dispatch('is_among')(value, column, source)) }}
{% endmacro %}

{# Gathered into one list, the source looks tiny to the planner, which then pushes its values into the table's scan. #}
{% macro default__is_among(value, column, source) -%}
    {{ value }} in (select unnest(list({{ column }})) from {{ source }})
{%- endmacro %}

{% macro spark__is_among(value, column, source) %}{{ value }} in (select {{ column }} from {{ source }}){% endmacro %}
