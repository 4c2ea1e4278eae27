{# The fewest periods with data in which a test can find anything. #}
{% macro fewest_periods() %}6{% endmacro %}
