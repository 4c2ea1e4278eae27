{# Whether a month lies within first_month and last_month, where they are set. #}
{% macro is_in_set_months(month_index) -%}
    ({{ month_index }} between {{ month_setting('first_month', 0) }} and {{ month_setting('last_month', 999999) }})
{%- endmacro %}

{% macro month_setting(name, otherwise) -%}
    {% set month = var(name) | string -%}
    {{ month[:4] | int * 12 + month[5:] | int - 1 if var(name) else otherwise }}
{%- endmacro %}
