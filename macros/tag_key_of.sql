{# For stored macros: the tag of a spelling, as typed or else in any letter case. Null if the log never had it. #}
{% macro tag_key_of(spelling) -%}
    {#- A tag such as 2020 or 12.04 may come as a number. -#}
    {%- set typed = 'trim(cast(' ~ spelling ~ ' as string))' -%}
    (
        select arg_max(known.tag_key, (known.spelling = {{ typed }}, known.uses, -known.tag_key))
        from {{ ref('tagtide', 'srv_spellings') }} as known
        where known.lower_spelling = {{ lower_case(typed) }}
    )
{%- endmacro %}
