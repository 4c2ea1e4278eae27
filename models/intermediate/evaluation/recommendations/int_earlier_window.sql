with trend_window as (
    {{ before_test_months('int_window') }}
)

-- It ends right before the test months whatever last_month says, so that the forecast is for them.
select
    trend_window.first_month_index,
    test_months.first_month_index - 1 as last_month_index,
    greatest(
        test_months.first_month_index - trend_window.first_month_index + 1 - {{ (var('frame_months') or 3) }}, 0
    ) as frames
from trend_window
cross join {{ ref('tagtide', 'int_test_months') }} as test_months
