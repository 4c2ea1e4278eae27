{# An aggregate: the texts in one string, in the order of `place`. Nulls are left out. #}
{% macro joined_in_order(text, place) %}{{ return(adapter.dispatch('joined_in_order')(text, place)) }}{% endmacro %}
{% macro default__joined_in_order(text, place) %}string_agg({{ text }}, ', ' order by {{ place }}){% endmacro %}
{% macro spark__joined_in_order(text, place) -%}
    array_join(sort_array(array_agg(struct({{ place }} as place, {{ text }} as words))).words, ', ')
{%- endmacro %}
