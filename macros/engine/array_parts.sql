{% macro array_of(elements) %}{{ return(adapter.dispatch('array_of')(elements)) }}{% endmacro %}
{% macro default__array_of(elements) %}[{{ elements | join(', ') }}]{% endmacro %}
{% macro spark__array_of(elements) %}array({{ elements | join(', ') }}){% endmacro %}

{# Counted from 1. Null past the end. #}
{% macro element(array, place) %}{{ return(adapter.dispatch('element')(array, place)) }}{% endmacro %}
{% macro default__element(array, place) %}{{ array }}[{{ place }}]{% endmacro %}
{% macro spark__element(array, place) %}try_element_at({{ array }}, cast({{ place }} as integer)){% endmacro %}

{% macro first_elements(array, count) %}{{ return(adapter.dispatch('first_elements')(array, count)) }}{% endmacro %}
{% macro default__first_elements(array, count) %}list_slice({{ array }}, 1, {{ count }}){% endmacro %}
{% macro spark__first_elements(array, count) %}slice({{ array }}, 1, {{ count }}){% endmacro %}

{# The arrays end to end, skipping null ones. #}
{% macro chained(arrays) %}{{ return(adapter.dispatch('chained')(arrays)) }}{% endmacro %}
{% macro default__chained(arrays) %}list_concat({{ arrays | join(', ') }}){% endmacro %}
{% macro spark__chained(arrays) %}flatten(array_compact(array({{ arrays | join(', ') }}))){% endmacro %}

{% macro no_keys() %}{{ return(adapter.dispatch('no_keys')()) }}{% endmacro %}
{% macro default__no_keys() %}cast(null as integer[]){% endmacro %}
{% macro spark__no_keys() %}cast(null as array<int>){% endmacro %}

{# How many of the distinct keys in `these` are in `those`. DuckDB filters short arrays faster than it intersects. #}
{% macro shared_tags(these, those) %}{{ return(adapter.dispatch('shared_tags')(these, those)) }}{% endmacro %}
{% macro default__shared_tags(these, those) -%}
    case
        when {{ those }} is not null then len(list_filter({{ these }}, lambda key: list_contains({{ those }}, key)))
    end
{%- endmacro %}
{% macro spark__shared_tags(these, those) %}array_size(array_intersect({{ these }}, {{ those }})){% endmacro %}

{# From an array of (tagged_at, tag_key), the keys given before the moment. #}
{% macro tags_before(timed_tags, moment) %}
    {{ return(adapter.dispatch('tags_before')(timed_tags, moment)) }}
{% endmacro %}
{% macro default__tags_before(timed_tags, moment) -%}
    [timed.tag_key for timed in {{ timed_tags }} if timed.tagged_at < {{ moment }}]
{%- endmacro %}
{% macro spark__tags_before(timed_tags, moment) -%}
    filter({{ timed_tags }}, timed -> timed.tagged_at < {{ moment }}).tag_key
{%- endmacro %}
