with votes as (
    select
        'tag' as family,
        tag_key,
        period_number,
        votes
    from {{ ref('tagtide', 'int_tag_votes') }}
),

-- Each family's total goes under the key 0.
with_totals as (
    select
        family,
        tag_key,
        period_number,
        cast(votes as float) as votes
    from votes
    union all
    select
        family,
        0 as tag_key,
        period_number,
        cast(round(sum(votes), 3) as float) as votes
    from votes
    group by family, period_number
)

select
    family,
    tag_key,
    round(sum(votes), 3) as total_votes,
    array_agg({{ struct_of(['period_number', 'votes']) }}) as votes_by_period
from with_totals
group by family, tag_key
having round(sum(votes), 3) >= {{ min_votes('tag') }}
