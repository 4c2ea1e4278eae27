select
    frame,
    month
from {{ ref('int_frames') }}
order by frame
