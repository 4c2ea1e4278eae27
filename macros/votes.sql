{#
    What one person's `uses` of a tag, or of a pair, count for in what other people are shown. The first is one vote,
    and each further one adds less, so that they keep their order and never reach `allowance`. Uses with no user are
    each someone else's.
#}
{% macro votes(uses, user_key, allowance) -%}
    case when {{ user_key }} is null then {{ uses }} else {{ uses }} * {{ allowance }} / ({{ uses }} + {{ allowance }} - 1) end
{%- endmacro %}

{# An aggregate over posts. In a log of a few people, their habits are all there is to learn, and one has no limit. #}
{% macro vote_allowance(user_key) -%}
    {%- set people = 'count(distinct ' ~ user_key ~ ') + count(*) - count(' ~ user_key ~ ')' -%}
    4 * greatest(1, 200 / pow(greatest({{ people }} - 1, 1e-6), 2))
{%- endmacro %}
