{% macro failing_query(message) %}{{ return(adapter.dispatch('failing_query')(message)) }}{% endmacro %}

{% macro default__failing_query(message) %}select error('{{ message | replace("'", "''") }}'){% endmacro %}

{% macro spark__failing_query(message) -%}
    select raise_error('{{ message | replace("\\", "\\\\") | replace("'", "\\'") }}')
{%- endmacro %}
