{{ config(materialized='view') }}

with renames as (
    select * from {{ ref('tagtide', 'int_successions') }}
    where is_rename
),

sides as (
    {% for tag, other, direction in [('old', 'new', 'falling'), ('new', 'old', 'rising')] %}
        select
            {{ tag }}_tag_key as tag_key,
            {{ other }}_tag_key as other_key,
            '{{ direction }}' as direction,
            period_number,
            strength
        from renames
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select * from sides
qualify row_number() over (partition by tag_key, direction order by strength desc, other_key asc) = 1
