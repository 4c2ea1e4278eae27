{# Lower-case runs of letters and digits in any script. A word may end in + or #, as c++ and c# do. #}
{% macro words_of(text) %}
    {{- adapter.dispatch('all_matches')(lower_case(text), '[\\p{L}\\p{M}\\p{N}]+[+#]*') -}}
{% endmacro %}

{% macro default__all_matches(text, pattern) %}regexp_extract_all({{ text }}, '{{ pattern }}'){% endmacro %}
{% macro spark__all_matches(text, pattern) %}regexp_extract_all({{ text }}, r'{{ pattern }}', 0){% endmacro %}

{# One form for every letter case. ς, ı and ß do not come back from their capitals, so they take the form that does. #}
{% macro lower_case(text) -%}
    replace(replace(replace({{ adapter.dispatch('lower_case')(text) }}, 'ς', 'σ'), 'ı', 'i'), 'ß', 'ss')
{%- endmacro %}

{# Letter by letter. Left to itself, Spark would give İ a dot of its own, and a word's last Σ another form. #}
{% macro default__lower_case(text) %}lower({{ text }}){% endmacro %}
{% macro spark__lower_case(text) %}lower(translate({{ text }}, 'İΣ', 'iσ')){% endmacro %}

{# A number below zero that stands for a word. It is a hash, so no table needs to hold the word. #}
{% macro word_key(word) -%}
    cast(-1 - floor({{ from_hex('left(md5(' ~ word ~ '), 8)') }} / 2e0) as integer)
{%- endmacro %}

{% macro from_hex(digits) %}{{ adapter.dispatch('from_hex')(digits) }}{% endmacro %}
{% macro default__from_hex(digits) %}cast('0x' || {{ digits }} as bigint){% endmacro %}
{% macro spark__from_hex(digits) %}cast(conv({{ digits }}, 16, 10) as bigint){% endmacro %}

{# Every match becomes a space. #}
{% macro blanked(text, pattern) %}{{ adapter.dispatch('blanked')(text, pattern) }}{% endmacro %}
{% macro default__blanked(text, pattern) %}regexp_replace({{ text }}, '{{ pattern }}', ' ', 'g'){% endmacro %}
{% macro spark__blanked(text, pattern) %}regexp_replace({{ text }}, r'{{ pattern }}', ' '){% endmacro %}
