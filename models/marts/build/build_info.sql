with row_counts as (
    select
        count(*) as rows_used,
        cast(coalesce(sum(copies - 1), 0) as bigint) as rows_duplicate
    from {{ ref('tagtide', 'int_screened_taggings') }}
    where not is_oversized
),

set_aside as (
    select
        count(*) filter (where set_aside_from = 'everything') as rows_rejected,
        count(*) filter (where set_aside_from <> 'everything') as crowded_frames
    from {{ ref('tagtide', 'rejected_rows') }}
),

emptied as (
    select
        cast(coalesce(sum(log_rows), 0) as bigint) as rows_emptied,
        cast(coalesce(sum(log_rows) filter (where is_ignored), 0) as bigint) as rows_ignored
    from {{ ref('tagtide', 'int_stems') }}
    where stem = ''
),

counts as (
    select
        (select count(*) from {{ ref('tagtide', 'stg_taggings') }}) as rows_readable,
        (select count(*) from {{ ref('tagtide', 'stg_unreadable_rows') }}) as rows_unreadable,
        (select count(*) from {{ ref('tagtide', 'int_users') }}) as users,
        (select count(*) from {{ ref('tagtide', 'int_resources') }}) as resources,
        (select count(*) from {{ ref('tagtide', 'srv_tags') }}) as tags,
        (select count(*) from {{ ref('tagtide', 'int_concepts') }}) as concepts,
        (select count(*) from {{ ref('tagtide', 'srv_pair_histories') }}) as tracked_pairs
),

bounds as (
    select
        {{ day_date('min(log_periods.first_day_index)') }} as first_day,
        {{ day_date('max(log_periods.last_day_index)') }} as last_day
    from {{ ref('tagtide', 'int_log_periods') }} as log_periods
    inner join {{ ref('tagtide', 'int_periods') }} as periods on log_periods.period_index = periods.period_index
)

select
    1 as format_version,
    settings.is_demo,
    reading.input_format,
    counts.rows_readable + counts.rows_unreadable + reading.rows_skipped as rows_read,
    row_counts.rows_used,
    row_counts.rows_duplicate,
    reading.rows_skipped + emptied.rows_emptied as rows_skipped,
    set_aside.rows_rejected,
    set_aside.crowded_frames,
    counts.users,
    counts.resources,
    counts.tags,
    counts.concepts,
    counts.tracked_pairs,
    {{ month_of('bounds.first_day') }} as first_month,
    {{ month_of('bounds.last_day') }} as last_month,
    trend_window.frames,
    {{ local_time('span.as_of') }} as as_of,
    '{{ var("time_zone") }}' as time_zone,
    '{{ var("cleaning") }}' as cleaning,
    '{{ var("method") }}' as method,
    settings.settings,
    reasons.why_no_trends,
    case
        when counts.users = 0 then 'The session and user tables are empty: the log names no users.'
        when period.date_precision not in ('second', 'hour', 'day')
            then 'session_similarity is empty: your log is dated by the ' || period.date_precision || '.'
    end as why_no_sessions,
    period.period,
    trend_window.periods,
    bounds.first_day,
    bounds.last_day,
    period.date_precision,
    period.frame_periods,
    period.forecast_periods,
    emptied.rows_ignored,
    reading.how_read
from counts
cross join row_counts
cross join set_aside
cross join emptied
cross join {{ ref('tagtide', 'stg_reading') }} as reading
cross join {{ ref('tagtide', 'stg_settings') }} as settings
cross join bounds
cross join {{ ref('tagtide', 'int_period') }} as period
cross join {{ ref('tagtide', 'int_window') }} as trend_window
cross join {{ ref('tagtide', 'int_why_no_trends') }} as reasons
cross join {{ ref('tagtide', 'int_log_span') }} as span
