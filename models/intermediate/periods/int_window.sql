select
    min(period_index) as first_period_index,
    max(period_index) as last_period_index,
    cast(count(*) as integer) as periods,
    (select cast(count(*) as integer) from {{ ref('tagtide', 'int_frames') }}) as frames
from {{ ref('tagtide', 'int_periods') }}
