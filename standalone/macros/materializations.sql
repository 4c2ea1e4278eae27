{#
    dbt builds under another name and swaps, in five statements, which take most of a small build's time.
    Nobody else reads the work files, so a new table or view needs only one.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {{ return(create_at_once('table') if is_new_and_plain() else dbt.materialization_table_duckdb()) }}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
    {{ return(create_at_once('view') if is_new_and_plain() else dbt.materialization_view_duckdb()) }}
{% endmaterialization %}

{% macro is_new_and_plain() %}
    {% set has_extras = pre_hooks or post_hooks or config.get('indexes') or config.get('persist_docs') %}
    {{ return(model.language == 'sql' and not has_extras and not load_cached_relation(this)) }}
{% endmacro %}

{% macro create_at_once(type) %}
    {% set relation = this.incorporate(type=type) %}
    {% call statement('main', auto_begin=false) %}
        {{ create_view_as(relation, compiled_code) if type == 'view' else create_table_as(false, relation, compiled_code) }}
    {% endcall %}
    {{ return({'relations': [relation]}) }}
{% endmacro %}
