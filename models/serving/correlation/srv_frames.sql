select
    frame,
    month,
    period_start,
    first_day,
    last_day
from {{ ref('tagtide', 'int_frames') }}
order by frame
