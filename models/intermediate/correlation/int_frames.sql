with frames as (
    select
        first_month_index - 1 as month_before,
        {{ explode(integers(1, 'frames')) }} as frame
    from {{ ref('int_window') }}
)

select
    cast(frame as smallint) as frame,
    {{ month_start('month_before + frame + ' ~ (var('frame_months') | int - 1) // 2) }} as month,
    month_before + frame as first_month_index,
    month_before + frame + {{ var('frame_months') }} - 1 as last_month_index
from frames
