{% macro swept_thresholds() %}
    {{ return([0.5, 0.6, 0.7, 0.8, 0.9, 0.95, var('fitness_threshold')] | unique | list) }}
{% endmacro %}

{# Break-even is taken here at the latest. #}
{% macro longest_list() %}100{% endmacro %}
