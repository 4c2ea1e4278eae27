{# Stores the model as a table macro with the parameters in `meta.parameters`, for any DuckDB client to call. #}
{% materialization stored_macro, adapter='duckdb' %}
    {% do before_building() %}
    {% call statement('main') %}
        create or replace macro {{ this }}({{ model.config.meta['parameters'] }}) as table (
            {{ compiled_code }}
        );
        {% if config.persist_relation_docs() %}
            comment on macro table {{ this }} is '{{ model.description | replace("'", "''") }}';
        {% endif %}
    {% endcall %}
    {{ return(after_building()) }}
{% endmaterialization %}
