{# Stores the model as a table macro with the parameters in `meta.parameters`, for any DuckDB client to call. #}
{% materialization stored_macro, adapter='duckdb' %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% call statement('main') %}
        create or replace macro {{ this }}({{ model.config.meta['parameters'] }}) as table (
            {{ compiled_code }}
        );
        {% if config.persist_relation_docs() %}
            comment on macro table {{ this }} is '{{ model.description | replace("'", "''") }}';
        {% endif %}
    {% endcall %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do adapter.commit() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': []}) }}
{% endmaterialization %}
