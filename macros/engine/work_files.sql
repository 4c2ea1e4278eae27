{% macro create_source_view(name, files, columns) %}
    {{ return(adapter.dispatch('create_source_view')(name, files, columns)) }}
{% endmacro %}

{% macro default__create_source_view(name, files, columns) %}
    {% call statement('source_view', auto_begin=false) %}
        create schema if not exists scratch.log;
        create or replace view scratch.log.{{ name }} as
        select
        {% for alias, column in columns.items() %}
            {{ '"' ~ column | replace('"', '""') ~ '"' if column else 'cast(null as string)' }} as {{ alias }}
            {{- ',' if not loop.last }}
        {% else %}
            *
        {% endfor %}
        from read_parquet(
            [
                {% for file in files %}
                    {# DuckDB reads every path as a glob. #}
                    '{{ modules.re.sub("([*?[])", "[\\1]", file.absolute() | string) | replace("'", "''") }}',
                {% endfor %}
            ],
            hive_partitioning = false
        )
    {% endcall %}
{% endmacro %}

{% macro spark__create_source_view(name, files, columns) %}
    {% set definition %}
        create or replace view log.{{ name }} as
        select
        {% for alias, column in columns.items() %}
            {{ '`' ~ column | replace('`', '``') ~ '`' if column else 'cast(null as string)' }} as {{ alias }}
            {{- ',' if not loop.last }}
        {% else %}
            *
        {% endfor %}
        from {{ modules.tagtide.spark.load(name, files) }}
    {% endset %}
    {% do run_query(definition) %}
    {% do modules.tagtide.spark.remember_view(definition) %}
    {% do modules.tagtide.spark.size_shuffles() if name == 'taggings' %}
{% endmacro %}

{# Leaves the whole warehouse in its file, ready to be copied. #}
{% macro flush_warehouse() %}{{ return(adapter.dispatch('flush_warehouse')()) }}{% endmacro %}
{% macro default__flush_warehouse() %}{% do run_query('checkpoint') %}{% endmacro %}
{% macro spark__flush_warehouse() %}{% do modules.tagtide.spark.warehouse.assemble() %}{% endmacro %}
