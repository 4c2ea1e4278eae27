{# Reads the user's files into the source `log`, so that `dbt run` needs no `dbt seed`. #}
{% macro start_build() %}
    {% if execute and flags.WHICH in ('run', 'build') %}
        {% set lasting_tables = [] %}
        {% for node in graph.nodes.values() if node.config.materialized in ('incremental', 'snapshot', 'seed') %}
            {% do lasting_tables.append({'database': node.database, 'schema': node.schema, 'identifier': node.alias}) %}
        {% endfor %}
        {% set answer = ask_python('start', lasting_tables) %}
        {% do exceptions.raise_database_error(answer.error) if 'error' in answer %}
        {% for table in answer.result %}
            {% do adapter.cache_added(api.Relation.create(type='table', **table)) %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{# Publishes, if every model was built. #}
{% macro finish_build(results) %}
    {% if execute and flags.WHICH in ('run', 'build') %}
        {% set statuses = {} %}
        {% for result in results %}
            {% do statuses.update({result.node.unique_id: result.status}) %}
        {% endfor %}
        {% set nodes = [] %}
        {% for id in (statuses | list + graph.nodes | list) | unique(case_sensitive=true) %}
            {% do nodes.append(node_summary(graph.nodes.get(id), statuses.get(id))) %}
        {% endfor %}
        {% set answer = ask_python('finish', nodes) %}
        {# dbt reports an exception in this hook as a keyboard interrupt, so a failure is raised in SQL. #}
        {{ failing_query(answer.error) if 'error' in answer else log('\n\n' ~ answer.result ~ '\n', info=true) }}
    {% endif %}
{% endmacro %}

{% macro node_summary(node, status) %}
    {% if not node or node.resource_type != 'model' or node.config.materialized == 'ephemeral' %}
        {{ return({'is_model': false, 'status': status}) }}
    {% endif %}
    {% set columns = {} %}
    {% for name, column in node.columns.items() %}
        {% do columns.update({name: column.description}) %}
    {% endfor %}
    {{ return({
        'is_model': true, 'status': status, 'name': node.name, 'folder': node.fqn[1], 'schema': node.schema,
        'alias': node.alias, 'materialized': node.config.materialized, 'description': node.description,
        'columns': columns,
    }) }}
{% endmacro %}
