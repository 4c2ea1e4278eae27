{% macro shared_tags(these, those) %}{{ size('array_intersect(' ~ these ~ ', ' ~ those ~ ')') }}{% endmacro %}

{# From the number of shared tags, so that the sets are intersected once. #}
{% macro jaccard(shared, these, those) -%}
    {{ shared }} / ({{ size(these) }} + {{ size(those) }} - {{ shared }})
{%- endmacro %}
