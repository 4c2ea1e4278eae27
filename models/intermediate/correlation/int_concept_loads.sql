-- Estimates each concept's rows in the self-join, where it only meets the concepts that sort after it.
select
    tag_key,
    sum(meetings) * sum(sum(meetings)) over (order by tag_key desc) / nullif(sum(sum(meetings)) over (), 0) as join_rows
from {{ ref('int_frame_norms') }}
group by tag_key
