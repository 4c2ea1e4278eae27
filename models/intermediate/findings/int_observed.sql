-- The tests work on votes. This is what users chart: a tag's or topic's share in each period, and a pair's `method`
-- in each frame. A level over several points is their summed `amount` over their summed `total`.

with subjects as (
    select distinct
        family,
        tag_a_key,
        tag_b_key
    from {{ ref('tagtide', 'int_discoveries') }}
),

pair_frames as (
    select
        histories.tag_a_key,
        histories.tag_b_key,
        {{ explode('histories.history') }} as entry
    from {{ ref('tagtide', 'srv_pair_histories') }} as histories
    semi join subjects on histories.tag_a_key = subjects.tag_a_key and histories.tag_b_key = subjects.tag_b_key
),

pair_points as (
    select
        subjects.tag_a_key,
        subjects.tag_b_key,
        frames.period_start,
        frames.first_period_number,
        frames.last_period_number,
        cast(coalesce(pair_frames.entry.{{ var('method') }}, 0) as double) as amount,
        1 as total
    from subjects
    inner join {{ ref('tagtide', 'int_frames') }} as frames on subjects.family = 'pair'
    left join pair_frames
        on
            subjects.tag_a_key = pair_frames.tag_a_key
            and subjects.tag_b_key = pair_frames.tag_b_key
            and frames.frame = pair_frames.entry.frame
)

select * from pair_points
union all
select
    shares.tag_key as tag_a_key,
    shares.tag_key as tag_b_key,
    shares.period_start,
    shares.period_number as first_period_number,
    shares.period_number as last_period_number,
    shares.uses as amount,
    shares.total
from (
    select
        subjects.tag_a_key as tag_key,
        periods.period_start,
        periods.period_number,
        coalesce(tag_periods.uses, 0) as uses,
        periods.uses as total
    from subjects
    inner join {{ ref('tagtide', 'int_periods') }} as periods on subjects.family = 'tag'
    left join {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
        on subjects.tag_a_key = tag_periods.tag_key and periods.period_index = tag_periods.period_index
) as shares
