{# For stored macros: the tag of a spelling, as typed or else in any letter case. Null if the log never had it. #}
{% macro tag_key_of(spelling) -%}
    (
        select arg_max(known.tag_key, (known.spelling = trim({{ spelling }}), known.uses, -known.tag_key))
        from {{ ref('srv_spellings') }} as known
        where known.lower_spelling = lower(trim({{ spelling }}))
    )
{%- endmacro %}
