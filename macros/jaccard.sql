{# From the number of shared tags, so that the sets are intersected once. #}
{% macro jaccard(shared, these, those) -%}
    {{ shared }} / ({{ size(these) }} + {{ size(those) }} - {{ shared }})
{%- endmacro %}
