{% macro dot_product(these, those) %}{{ return(adapter.dispatch('dot_product')(these, those)) }}{% endmacro %}
{% macro default__dot_product(these, those) %}list_dot_product({{ these }}, {{ those }}){% endmacro %}
{% macro spark__dot_product(these, those) -%}
    aggregate(zip_with({{ these }}, {{ those }}, (a, b) -> a * b), 0d, (total, term) -> total + term)
{%- endmacro %}

{# A matrix, as an array of rows, times a vector. #}
{% macro matrix_product(matrix, vector) %}{{ return(adapter.dispatch('matrix_product')(matrix, vector)) }}{% endmacro %}
{% macro default__matrix_product(matrix, vector) -%}
    list_transform({{ matrix }}, lambda matrix_row: {{ dot_product('matrix_row', vector) }})
{%- endmacro %}
{% macro spark__matrix_product(matrix, vector) -%}
    transform({{ matrix }}, matrix_row -> {{ dot_product('matrix_row', vector) }})
{%- endmacro %}
