{# Lower-case runs of letters and digits in any script. A word may end in + or #, as c++ and c# do. #}
{% macro words_of(text) %}
    {{- adapter.dispatch('all_matches')(lower_case(text), '[\\p{L}\\p{M}\\p{N}]+[+#]*') -}}
{% endmacro %}

{% macro default__all_matches(text, pattern) %}regexp_extract_all({{ text }}, '{{ pattern }}'){% endmacro %}
{% macro spark__all_matches(text, pattern) %}regexp_extract_all({{ text }}, r'{{ pattern }}', 0){% endmacro %}

{# Letter by letter. Left to itself, Spark would give İ a dot of its own, and a word's last Σ another form. #}
{% macro lower_case(text) %}{{ return(adapter.dispatch('lower_case')(text)) }}{% endmacro %}
{% macro default__lower_case(text) %}lower({{ text }}){% endmacro %}
{% macro spark__lower_case(text) %}lower(translate({{ text }}, 'İΣ', 'iσ')){% endmacro %}
