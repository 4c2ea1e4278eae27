{# The file is Tagtide's own, so its schemas need no prefix. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- set names = {'tagtide': target.schema, 'tagtide_staging': 'staging', 'tagtide_intermediate': 'intermediate'} -%}
    {{ names.get(custom_schema_name, custom_schema_name) or target.schema }}
{%- endmacro %}

{# A view or macro that named its catalog would break when the published file is renamed. #}
{% macro ref() %}
    {% set relation = builtins.ref(*varargs, **kwargs) %}
    {% set is_published = this and this.database == relation.database == target.database %}
    {{ return(relation.include(database=false) if is_published else relation) }}
{% endmacro %}
