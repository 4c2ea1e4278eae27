{# Reads the user's files and exposes them as the source `log`, so that `dbt run` needs no `dbt seed`. #}
{% macro start_build() %}
    {% if execute and modules.tagtide.runs_models %}
        {% for name, parquet in modules.tagtide.read_sources().items() %}
            {% do create_source_view(name, parquet.files, parquet.columns) %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{% macro finish_build(results) %}
    {% if execute and modules.tagtide.runs_models %}
        {% set ending = modules.tagtide.finish(results, graph.nodes, flush_warehouse) %}
        {# dbt reports an exception in this hook as a keyboard interrupt, so a failure is raised in SQL. #}
        {{ failing_query(ending.message) if ending.is_error else log('\n\n' ~ ending.message ~ '\n', info=true) }}
    {% endif %}
{% endmacro %}
