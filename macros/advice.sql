{# The line that ends a message, as SQL. `settings` is SQL for " --set NAME=VALUE ..."; empty gives no line. #}
{% macro try_line(settings) -%}
    coalesce(chr(10) || 'Try: tagtide build LOG' || nullif({{ settings }}, ''), '')
{%- endmacro %}

{# SQL for the options that hand those of the named settings that are set back to the log. #}
{% macro unsetting(names) -%}
    '{% for name in names if var(name) is not none %} --set {{ name }}=null{% endfor %}'
{%- endmacro %}
