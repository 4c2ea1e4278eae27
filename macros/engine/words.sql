{# Lower-case runs of letters and digits in any script. A word may end in + or #, as c++ and c# do. #}
{% macro words_of(text) %}
    {{- adapter.dispatch('all_matches')('lower(' ~ text ~ ')', '[\\p{L}\\p{M}\\p{N}]+[+#]*') -}}
{% endmacro %}

{% macro default__all_matches(text, pattern) %}regexp_extract_all({{ text }}, '{{ pattern }}'){% endmacro %}
{% macro spark__all_matches(text, pattern) %}regexp_extract_all({{ text }}, r'{{ pattern }}', 0){% endmacro %}
