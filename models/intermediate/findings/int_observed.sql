-- The tests work on votes. This is what users chart: a tag's or topic's share in each period, and a pair's `method`
-- in each frame. A level over several points is their summed `amount` over their summed `total`.

with subjects as (
    select distinct
        family,
        tag_a_key,
        tag_b_key
    from {{ ref('tagtide', 'int_discoveries') }}
),

subject_uses as (
    select uses.* from {{ ref('tagtide', 'int_uses') }} as uses
    semi join subjects on uses.tag_key = subjects.tag_a_key and uses.tag_key = subjects.tag_b_key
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
    subjects.tag_a_key,
    subjects.tag_b_key,
    whole.period_start,
    whole.period_number as first_period_number,
    whole.period_number as last_period_number,
    coalesce(uses.uses, 0) as amount,
    whole.uses as total
from subjects
inner join {{ ref('tagtide', 'int_uses') }} as whole on subjects.family = whole.family and whole.tag_key = 0
left join subject_uses as uses on subjects.tag_a_key = uses.tag_key and whole.period_number = uses.period_number
