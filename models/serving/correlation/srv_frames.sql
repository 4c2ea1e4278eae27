select
    frame,
    month
from {{ ref('tagtide', 'int_frames') }}
order by frame
