-- No tag or pair is going up in one table and down in another, and what is explained sorts last.

with claims as (
    select
        tag as tag_a,
        tag as tag_b,
        {{ direction_of('status') }} as direction,
        true as is_in_order
    from {{ ref('tagtide', 'tag_outlook') }}
    {% for table in ['tag_trends', 'tag_changes', 'pair_trends', 'pair_changes'] %}
        union all
        select
            {{ 'tag as tag_a, tag as tag_b' if table.startswith('tag') else 'tag_a, tag_b' }},
            direction,
            (strength < 1) = (explained_by is not null) as is_in_order
        from {{ ref('tagtide', table) }}
        where direction is not null
    {% endfor %}
)

select
    tag_a,
    tag_b
from claims
group by tag_a, tag_b
having count(distinct direction) > 1 or not bool_and(is_in_order)
