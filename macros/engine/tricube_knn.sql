{# A stored macro runs where no kernel is registered, so it spells the kernel out in DuckDB's list functions. #}
{% macro tricube_knn(samples, gap, neighbours, with_kernels) %}
    {%- if with_kernels -%}
        tricube_knn({{ samples }}, {{ gap }}, {{ neighbours }})
    {%- else -%}
        {%- set weight -%}
            case
                when nearest[1].distance = nearest[-1].distance then 1
                else (1 - (s.distance / nearest[-1].distance) ** 3) ** 3
            end
        {%- endset -%}
        list_transform(
            [list_sort(list_transform(
                {{ samples }},
                lambda s: {'distance': abs(s.gap - {{ gap }}), 'age': -s.post_number, 'jaccard': s.jaccard}
            ))[:{{ neighbours }}]],
            lambda nearest:
                list_sum(list_transform(nearest, lambda s: s.jaccard * {{ weight }}))
                / list_sum(list_transform(nearest, lambda s: {{ weight }}))
        )[1]
    {%- endif %}
{%- endmacro %}
