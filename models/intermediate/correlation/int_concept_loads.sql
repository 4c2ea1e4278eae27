-- Estimates each concept's rows in the self-join, where it only meets the concepts that sort after it.
with loads as (
    select
        tag_key,
        sum(meetings) * sum(sum(meetings)) over (order by tag_key desc)
        / nullif(sum(sum(meetings)) over (), 0) as join_rows
    from {{ ref('tagtide', 'int_frame_norms') }}
    group by tag_key
)

-- Small slices are faster per row, but each scans all the weights. So aim at twenty, of a bounded size.
select
    tag_key,
    join_rows / least(greatest(sum(join_rows) over () / 20, 8000000), 60000000) as slices
from loads
