{# What dbt's own materializations do around the statement that builds a relation. #}
{% macro before_building() %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
{% endmacro %}

{% macro after_building(relation=none) %}
    {% do create_indexes(relation) if relation and relation.is_table and config.get('indexes') %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do apply_grants(relation, config.get('grants'), should_revoke=false) if relation and config.get('grants') %}
    {% do persist_docs(relation, model) if relation and config.get('persist_docs') %}
    {% do adapter.commit() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [relation] if relation else []}) }}
{% endmacro %}
