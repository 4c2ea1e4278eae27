-- The tests work on votes. The lines describe what users chart: a pair's `method`, and a tag's share of uses.

with candidates as (
    select * from {{ ref('tagtide', 'int_tests') }}
    where test in ('shift', 'season')
),

subjects as (
    select distinct
        tag_a_key,
        tag_b_key
    from candidates
),

pair_frames as (
    select
        histories.tag_a_key,
        histories.tag_b_key,
        {{ explode('histories.history') }} as entry
    from {{ ref('tagtide', 'srv_pair_histories') }} as histories
    inner join subjects on histories.tag_a_key = subjects.tag_a_key and histories.tag_b_key = subjects.tag_b_key
),

points as (
    select
        pair_frames.tag_a_key,
        pair_frames.tag_b_key,
        pair_frames.entry.frame as frame,
        pair_frames.entry.{{ var('method') }} as value
    from pair_frames
    union all
    select
        subjects.tag_a_key,
        subjects.tag_b_key,
        cast(tag_months.month_index - trend_window.first_month_index + 1 as smallint) as frame,
        cast(tag_months.uses / log_months.uses as float) as value
    from {{ ref('tagtide', 'int_tag_months') }} as tag_months
    inner join subjects on tag_months.tag_key = subjects.tag_a_key and tag_months.tag_key = subjects.tag_b_key
    inner join {{ ref('tagtide', 'int_log_months') }} as log_months on tag_months.month_index = log_months.month_index
    inner join {{ ref('tagtide', 'int_window') }} as trend_window
        on tag_months.month_index between trend_window.first_month_index and trend_window.last_month_index
),

series as (
    select
        tag_a_key,
        tag_b_key,
        array_agg({{ struct_of(['frame', 'value']) }}) as points
    from points
    group by all
),

lined_up as (
    select
        candidates.tag_a_key,
        candidates.tag_b_key,
        candidates.test,
        series.points,
        -- A tag's frames are single months.
        case when candidates.is_pair then {{ (var('frame_months') or 3) }} else 1 end as frame_months,
        case when candidates.test = 'season' then candidates.first_month_number end as peak_month_number
    from candidates
    inner join series on candidates.tag_a_key = series.tag_a_key and candidates.tag_b_key = series.tag_b_key
),

fits as (
    select
        lined_up.tag_a_key,
        lined_up.tag_b_key,
        lined_up.test,
        fit_trend_line(
            lined_up.points,
            cast(trend_window.last_month_index - trend_window.first_month_index + 2 - lined_up.frame_months as integer),
            cast(lined_up.peak_month_number - floor((lined_up.frame_months - 1) / 2) as integer)
        ) as fit
    from lined_up
    cross join {{ ref('tagtide', 'int_window') }} as trend_window
)

select
    tag_a_key,
    tag_b_key,
    test,
    fit.*
from fits
