{# A term is a word's stem, or the stems of up to this many adjacent words run together, which may name a tag. #}
{% macro longest_phrase() %}{{ return(4) }}{% endmacro %}

{# The stems of a text's words, in order. The rules are English, and in SQL because stored macros need them too. #}
{% macro stems_of(text) -%}
    {%- set endings = '(ing|ed|ion|at|i[sz]|er|[seiy])+$' -%}
    {%- set without_endings = "left(raw, 3) || regexp_replace(substr(raw, 4), '" ~ endings ~ "', '')" -%}
    {%- set undoubled -%}
        case
            when length(cut) > 3 and right(cut, 2) in ('gg', 'll', 'mm', 'nn', 'pp', 'tt') then left(cut, length(cut) - 1)
            else cut
        end
    {%- endset -%}
    {{ transformed(transformed(words_of(text), 'raw', without_endings), 'cut', undoubled) }}
{%- endmacro %}

{# A resource's title and, if its id is a URL, that. #}
{% macro heading_of(resource_id, title) -%}
    nullif(left(concat_ws(
        ' ',
        {{ title }},
        case when {{ resource_id }} like '%://%' then regexp_replace({{ resource_id }}, '^[^/]*//(www[.])?', '') end
    ), 300), '')
{%- endmacro %}

{# The part of a text that is read: its start, without HTML, entities, BBCode or the targets of Markdown links. #}
{% macro prose_of(text) -%}
    {%- set markup = [
        '<!--.*?-->', '<(script|style)[ >].*?</(script|style)>', '</?[a-z][a-z0-9:-]*([ \\t\\r\\n/][^<>]*)?>',
        '&#?[a-z0-9]+;', '\\]\\([^() ]*\\)', '\\[/?(b|i|u|url|img|code|quote)(=[^\\]]*)?\\]',
    ] -%}
    left({{ blanked('left(' ~ text ~ ', 20000)', '(?is)' ~ markup | join('|')) }}, 3000)
{%- endmacro %}

{#
    From `passages` (the columns `keys`, and `passage`), one row per place and term: the keys, `term` and `is_word`.
    A phrase that would run past the end is null.
#}
{% macro terms_of(passages, keys) %}
    {%- set phrases = [element('stems', 'place')] -%}
    {%- for ahead in range(1, longest_phrase()) -%}
        {%- do phrases.append(phrases[-1] ~ ' || ' ~ element('stems', 'place + ' ~ ahead)) -%}
    {%- endfor %}
    select {{ keys }}, term, term = word as is_word
    from (
        select {{ keys }}, {{ phrases[0] }} as word, {{ explode(array_of(phrases)) }} as term
        from (
            select *, {{ explode(integers(1, size('stems'))) }} as place
            from (select {{ keys }}, {{ stems_of('passage') }} as stems from {{ passages }}) as stemmed
        ) as placed
    ) as phrased
    where term is not null
{% endmacro %}

{# From a row of int_resource_words. A post has a title only if the log gave one by then. #}
{% macro word_keys_by(words, moment) -%}
    case when {{ words }}.titled_at <= {{ moment }} then {{ words }}.word_keys else {{ words }}.url_word_keys end
{%- endmacro %}

{# For comparing what was typed with a spelling in lower case. #}
{% macro with_plain_spaces(text) %}replace(replace({{ text }}, '-', ' '), '_', ' '){% endmacro %}
