{% macro swept_thresholds() %}
    {{ return([0.5, 0.6, 0.7, 0.8, 0.9, 0.95, var('fitness_threshold')] | unique | list) }}
{% endmacro %}
