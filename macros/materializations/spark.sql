{#
    On Spark a table is a folder of Parquet, and so is a published view. The DuckDB file takes the tables' rows, and
    the views and stored macros as rendered again in its own dialect.
#}
{% materialization table, adapter='spark' %}
    {% do write_parquet() %}
    {% do modules.tagtide.spark.warehouse.add_table(this.schema, this.identifier) if is_published() %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}

{% materialization view, adapter='spark' %}
    {% if is_published() %}
        {% do write_parquet() %}
        {% do define_in_warehouse('view ' ~ this ~ ' as') %}
    {% else %}
        {% set definition = create_view_as(this, compiled_code) %}
        {% call statement('main') %}{{ definition }}{% endcall %}
        {% do modules.tagtide.spark.remember_view(definition) %}
    {% endif %}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}

{% materialization stored_macro, adapter='spark' %}
    {% do define_in_warehouse('macro ' ~ this ~ '(' ~ model.config.meta['parameters'] ~ ') as table') %}
    {% do store_raw_result('main', message='OK', code='OK', rows_affected=0) %}
    {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro is_published() %}{{ return(model.fqn[1] in modules.tagtide.published_folders) }}{% endmacro %}

{% macro write_parquet() %}
    {% set spark = modules.tagtide.spark %}
    {% do spark.session.sparkContext.setJobDescription(model.name) %}
    {% set plan = spark.plan(model.name, compiled_code) %}
    {% for step, query in plan.steps.items() %}
        {% do replace_table(step, query) %}
    {% endfor %}
    {% set has_contract = config.get('contract').enforced %}
    {% do get_assert_columns_equivalent(plan.query) if has_contract %}
    {% do replace_table(this | string, get_select_subquery(plan.query) if has_contract else plan.query) %}
    {% for step in plan.steps %}
        {% do spark.drop(step) %}
    {% endfor %}
{% endmacro %}

{# Without the option, Spark reads the path of the table's own folder as a glob. #}
{% macro replace_table(name, query) %}
    {% do modules.tagtide.spark.drop(name) %}
    {% call statement('main') %}
        create table {{ name }} using parquet options ('__globPaths__' = 'false') as {{ query }}
    {% endcall %}
{% endmacro %}

{% macro define_in_warehouse(heading) %}
    {% set query = modules.tagtide.spark.in_duckdb_dialect(adapter, render, model.raw_code) %}
    {% do modules.tagtide.spark.warehouse.add_definition('create ' ~ heading ~ ' (\n' ~ query ~ '\n)') %}
{% endmacro %}
