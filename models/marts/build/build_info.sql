{# The least that a test in python_udfs/findings.py needs. #}
{% set fewest_tested_months = 6 %}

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
    select cast(coalesce(sum(log_rows), 0) as bigint) as rows_emptied from {{ ref('tagtide', 'int_stems') }}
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

trend_window as (
    select
        *,
        last_month_index - first_month_index + 1 as months
    from {{ ref('tagtide', 'int_window') }}
),

in_window as (
    select count(*) as used_months
    from {{ ref('tagtide', 'int_log_months') }} as log_months
    inner join trend_window
        on log_months.month_index between trend_window.first_month_index and trend_window.last_month_index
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
    {{ month_start('trend_window.first_month_index') }} as first_month,
    {{ month_start('trend_window.last_month_index') }} as last_month,
    trend_window.frames,
    {{ local_time('span.as_of') }} as as_of,
    '{{ var("time_zone") }}' as time_zone,
    '{{ var("cleaning") }}' as cleaning,
    '{{ var("method") }}' as method,
    settings.settings,
    case
        when row_counts.rows_used = 0 and emptied.rows_emptied > 0
            then 'The tables are empty: cleaning left nothing of the tags. Change the cleaning setting.'
        when row_counts.rows_used = 0
            then 'The tables are empty: every post is in rejected_rows. Raise max_tags_per_post.'
        when in_window.used_months = 0
            then 'The trend tables are empty: no row lies in the trend window. Change first_month or last_month.'
        when trend_window.months < {{ var('min_months') }}
            then
                'The trend tables are empty: the trend window has only ' || trend_window.months
                || ' of the {{ var("min_months") }} months that a tag needs. Lower min_months.'
        when counts.concepts = 0
            then
                'The trend tables are empty: no tag is on {{ var("min_resources") }} resources in each of '
                || '{{ var("min_months") }} months. Lower min_resources or min_months.'
        when trend_window.months < {{ fewest_tested_months }}
            then
                'The tables of findings are empty: the trend window has only ' || trend_window.months
                || ' of the {{ fewest_tested_months }} months that a test needs.'
        when trend_window.frames = 0
            then 'The pair trend tables are empty: the trend window is shorter than a frame. Lower frame_months.'
        when counts.tracked_pairs = 0
            then
                'The pair trend tables are empty: no two concepts share {{ var("min_pair_support") }} resources. '
                || 'Lower min_pair_support, min_resources or min_months.'
    end as why_no_trends,
    case
        when counts.users = 0 then 'The session and user tables are empty: the log names no users.'
    end as why_no_sessions
from counts
cross join row_counts
cross join set_aside
cross join emptied
cross join {{ ref('tagtide', 'stg_reading') }} as reading
cross join {{ ref('tagtide', 'stg_settings') }} as settings
cross join trend_window
cross join in_window
cross join {{ ref('tagtide', 'int_log_span') }} as span
