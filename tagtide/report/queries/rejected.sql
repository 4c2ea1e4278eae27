select
    reason,
    count(*) as row_count
from rejected_rows
group by reason
order by row_count desc, reason asc
