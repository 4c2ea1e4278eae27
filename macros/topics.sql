{# A longer list says little about which tags go together, and its pairs would swamp the rest. #}
{% macro most_tags_for_topics() %}50{% endmacro %}
