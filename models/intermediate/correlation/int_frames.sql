with numbers as (
    select
        first_month_index - 1 as month_before,
        {{ explode(integers(1, 'frames')) }} as frame
    from {{ ref('tagtide', 'int_window') }}
),

frames as (
    select
        cast(frame as smallint) as frame,
        {{ month_start('month_before + frame + ' ~ ((var('frame_months') or 3) | int - 1) // 2) }} as month,
        month_before + frame as first_month_index,
        month_before + frame + {{ (var('frame_months') or 3) }} - 1 as last_month_index
    from numbers
)

select
    frames.*,
    cast(coalesce(sum(log_months.uses), 0) as bigint) as uses
from frames
left join {{ ref('tagtide', 'int_log_months') }} as log_months
    on log_months.month_index between frames.first_month_index and frames.last_month_index
group by all
