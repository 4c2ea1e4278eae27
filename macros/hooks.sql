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
        {% do flush_warehouse() %}
        {% do log(modules.tagtide.finish(results), info=true) %}
    {% endif %}
{% endmacro %}
