{#
    dbt builds under another name and swaps, in five statements, which take a quarter of a small build's time.
    Nobody else reads the work files, so here one statement will do.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = cleared('table') %}
    {% call statement('main', auto_begin=false, language=model.language) -%}
        {{- create_table_as(false, relation, compiled_code, model.language) }}
    {%- endcall %}
    {{ return(after_building(relation)) }}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
    {% set relation = cleared('view') %}
    {% call statement('main', auto_begin=false) %}{{ create_view_as(relation, compiled_code) }}{% endcall %}
    {{ return(after_building(relation)) }}
{% endmaterialization %}

{% macro cleared(type) %}
    {% do before_building() %}
    {% do drop_relation_if_exists(load_cached_relation(this)) %}
    {{ return(this.incorporate(type=type)) }}
{% endmacro %}
