select
    log_dates.*,
    {{ period_index('log_dates.day_index', 'log_dates.month_index') }} as period_index
from {{ ref('tagtide', 'int_log_dates') }} as log_dates
cross join {{ ref('tagtide', 'int_period') }} as period
