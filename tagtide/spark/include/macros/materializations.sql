{# A table is a folder of Parquet. Spark cuts its work into tasks itself, so there is one slice. #}
{% materialization table, adapter='tagtidespark' %}{{ return(parquet_table()) }}{% endmaterialization %}
{% materialization sliced, adapter='tagtidespark' %}{{ return(parquet_table()) }}{% endmaterialization %}

{# A published view is written out too, for those who read the marts from Spark's storage. #}
{% materialization view, adapter='tagtidespark' %}
    {% if adapter.is_published(model.fqn[1]) %}
        {{ return(parquet_table()) }}
    {% endif %}
    {{ run_hooks(pre_hooks) }}
    {% set definition = create_view_as(this, compiled_code) %}
    {% call statement('main') %}{{ definition }}{% endcall %}
    {% do adapter.remember_view(definition) %}
    {{ run_hooks(post_hooks) }}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}

{# It exists only in the DuckDB file. #}
{% materialization stored_macro, adapter='tagtidespark' %}
    {% do store_raw_result('main', message='OK', code='OK', rows_affected=0) %}
    {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro parquet_table() %}
    {{ run_hooks(pre_hooks) }}
    {% set plan = adapter.plan(model.name, compiled_code) %}
    {% for step, query in plan.steps.items() %}
        {% do replace_table(step, query) %}
    {% endfor %}
    {% set has_contract = config.get('contract').enforced %}
    {% do get_assert_columns_equivalent(plan.query) if has_contract %}
    {% do replace_table(this | string, get_select_subquery(plan.query) if has_contract else plan.query) %}
    {% for step in plan.steps %}
        {% do adapter.drop_with_files(step) %}
    {% endfor %}
    {{ run_hooks(post_hooks) }}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmacro %}

{# Without the option, Spark reads the path of the table's own folder as a glob. #}
{% macro replace_table(name, query) %}
    {% do adapter.drop_with_files(name) %}
    {% call statement('main') %}
        create table {{ name }} using parquet options ('__globPaths__' = 'false') as {{ query }}
    {% endcall %}
{% endmacro %}
