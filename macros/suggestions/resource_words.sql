{# The first words of a resource's title and, if its id is a URL, of that. #}
{% macro resource_words(resource_id, title) %}
    {%- set text -%}
        left(concat_ws(
            ' ',
            {{ title }},
            case when {{ resource_id }} like '%://%' then regexp_replace({{ resource_id }}, '^[^/]*//(www[.])?', '') end
        ), 500)
    {%- endset -%}
    {{ first_elements(words_of(text), 32) }}
{%- endmacro %}

{# From a row of int_resource_words. A post has a title only if the log gave one by then. #}
{% macro word_keys_by(words, moment) -%}
    case when {{ words }}.titled_at <= {{ moment }} then {{ words }}.word_keys else {{ words }}.url_word_keys end
{%- endmacro %}
