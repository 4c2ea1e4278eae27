{# Stores the model as a table macro with the parameters in `meta.parameters`, for any DuckDB client to call. #}
{% materialization stored_macro, adapter='duckdb' %}
    {% call statement('main') %}
        create or replace macro {{ this.include(database=false) }}({{ model.config.meta['parameters'] }}) as table (
            {{ compiled_code }}
        )
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': []}) }}
{% endmaterialization %}
