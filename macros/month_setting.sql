{# The month index of a YYYY-MM setting, or an expression where it is not set. #}
{% macro month_setting(name, otherwise) -%}
    {% set month = var(name) | string -%}
    {{ month[:4] | int * 12 + month[5:] | int - 1 if var(name) else otherwise }}
{%- endmacro %}
