{#
    The trend paper scores a tag by the product, over the given tags, of (similarity + floor) * (f(n+1) / mean)^alpha.
    These are its factors as logarithms, less that of the floor, so that a pair that never met counts 0 and needs no row.
#}
{% macro similarity_floor() %}1e-4{% endmacro %}

{% macro similarity_evidence(similarity) %}ln(1 + {{ similarity }} / {{ similarity_floor() }}){% endmacro %}

{# A falling line may cross zero. #}
{% macro trend_evidence(fits, alpha) -%}
    {{ alpha }} * ln(greatest(coalesce({{ fits }}.forecast / nullif({{ fits }}.mean_value, 0), 1), 1e-4))
{%- endmacro %}

{% macro is_fit_of(fits, pairs) -%}
    {{ fits }}.tag_a_key = least({{ pairs }}.tag_key, {{ pairs }}.partner_key)
    and {{ fits }}.tag_b_key = greatest({{ pairs }}.tag_key, {{ pairs }}.partner_key)
{%- endmacro %}
