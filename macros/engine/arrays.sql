{# One row per element, in a select list. #}
{% macro explode(array) %}{{ return(adapter.dispatch('explode')(array)) }}{% endmacro %}
{% macro default__explode(array) %}unnest({{ array }}){% endmacro %}
{% macro spark__explode(array) %}explode({{ array }}){% endmacro %}

{# The whole numbers from first to last, and none if last is lower. #}
{% macro integers(first, last) %}{{ return(adapter.dispatch('integers')(first, last)) }}{% endmacro %}
{% macro default__integers(first, last) %}cast(generate_series({{ first }}, {{ last }}) as integer[]){% endmacro %}
{% macro spark__integers(first, last) -%}
    case when {{ first }} <= {{ last }} then sequence(cast({{ first }} as integer), cast({{ last }} as integer)) end
{%- endmacro %}

{% macro sorted(array) %}{{ return(adapter.dispatch('sorted')(array)) }}{% endmacro %}
{% macro default__sorted(array) %}list_sort({{ array }}){% endmacro %}
{% macro spark__sorted(array) %}sort_array({{ array }}){% endmacro %}

{% macro size(array) %}{{ return(adapter.dispatch('size')(array)) }}{% endmacro %}
{% macro default__size(array) %}len({{ array }}){% endmacro %}
{% macro spark__size(array) %}array_size({{ array }}){% endmacro %}

{# A struct whose fields are the named columns. #}
{% macro struct_of(columns) %}{{ return(adapter.dispatch('struct_of')(columns)) }}{% endmacro %}
{% macro default__struct_of(columns) %}struct_pack({{ columns | join(', ') }}){% endmacro %}
{% macro spark__struct_of(columns) %}struct({{ columns | join(', ') }}){% endmacro %}

{# Of a sorted array, which stays sorted. DuckDB's list_distinct reorders, and is slower. #}
{% macro without_repeats(array) %}{{ return(adapter.dispatch('without_repeats')(array)) }}{% endmacro %}
{% macro default__without_repeats(array) -%}
    list_filter({{ array }}, lambda element, place: place = 1 or element != {{ array }}[place - 1])
{%- endmacro %}
{% macro spark__without_repeats(array) %}array_distinct({{ array }}){% endmacro %}

{# The elements for which `condition` holds, where it calls each one `name`. #}
{% macro filtered(array, name, condition) %}{{ return(adapter.dispatch('filtered')(array, name, condition)) }}{% endmacro %}
{% macro default__filtered(array, name, condition) -%}
    list_filter({{ array }}, lambda {{ name }}: {{ condition }})
{%- endmacro %}
{% macro spark__filtered(array, name, condition) %}filter({{ array }}, {{ name }} -> {{ condition }}){% endmacro %}

{# `value` for each element, where it calls each one `name`. #}
{% macro transformed(array, name, value) %}{{ return(adapter.dispatch('transformed')(array, name, value)) }}{% endmacro %}
{% macro default__transformed(array, name, value) -%}
    list_transform({{ array }}, lambda {{ name }}: {{ value }})
{%- endmacro %}
{% macro spark__transformed(array, name, value) %}transform({{ array }}, {{ name }} -> {{ value }}){% endmacro %}

{# The texts of an array, run together. #}
{% macro run_together(array) %}{{ return(adapter.dispatch('run_together')(array)) }}{% endmacro %}
{% macro default__run_together(array) %}array_to_string({{ array }}, ''){% endmacro %}
{% macro spark__run_together(array) %}array_join({{ array }}, ''){% endmacro %}

{# An aggregate: the sorted keys of the rows where `condition` holds. Of no rows it is null, on Spark too. #}
{% macro distinct_keys(key, condition) -%}
    case when bool_or({{ condition }}) then {{ sorted('array_distinct(array_agg(' ~ key ~ ') filter (where ' ~ condition ~ '))') }} end
{%- endmacro %}
