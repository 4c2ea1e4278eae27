{# The number of a kind of context. python_udfs/alike_tags.py has them in the same order. #}
{% macro context_kind(name) -%}
    cast({{ ['partners', 'title_words', 'resources', 'users'].index(name) }} as tinyint)
{%- endmacro %}

{# The column `likeness`, drawn towards `prior` as far as the column `evidence` is short of `prior_evidence`. #}
{% macro shrunk_likeness(prior, prior_evidence) -%}
    ((likeness * evidence + {{ prior }} * {{ prior_evidence }}) / (evidence + {{ prior_evidence }}))
{%- endmacro %}

{# The likelihood-ratio chi-square of a table of counts with the rows (a, b) and (c, d). #}
{% macro two_by_two(a, b, c, d) -%}
    2 * (
        {%- for cell in [[a], [b], [c], [d], [a, b, c, d]] %} + {{ x_ln_x(cell | join(' + ')) }}{% endfor %}
        {%- for margin in [[a, b], [c, d], [a, c], [b, d]] %} - {{ x_ln_x(margin | join(' + ')) }}{% endfor -%}
    )
{%- endmacro %}

{% macro x_ln_x(count) %}({{ count }}) * ln(greatest({{ count }}, 1)){% endmacro %}

{# A number from 0 to 1 that scatters rows evenly by up to three whole numbers, in the same way on every engine. #}
{% macro lot(keys) -%}
    abs(
        {%- for key in keys %} + cast({{ key }} as bigint) * {{ [618034, 414214, 732051][loop.index0] }}{% endfor -%}
    ) % 1000003 / cast(1000003 as double)
{%- endmacro %}
