{{ config(materialized='view') }}

-- A tag's votes are tested against all tags' votes, which makes a share, and a topic's against all topics'. A pair's
-- are tested against the geometric mean of its two tags' votes, which makes a cosine.

{% set least_variance = 0.2 %}

with lists as (
    select * from {{ ref('tagtide', 'int_vote_lists') }}
),

subjects as (
    select
        lists.family,
        lists.tag_key as tag_a_key,
        lists.tag_key as tag_b_key,
        lists.votes_by_period,
        whole.votes_by_period as baseline_a,
        whole.votes_by_period as baseline_b,
        false as is_pair,
        greatest(1 - lists.total_votes / whole.total_votes, {{ least_variance }}) as chance_variance
    from lists
    inner join lists as whole on lists.family = whole.family and whole.tag_key = 0 and lists.tag_key != 0
    union all
    select
        'pair' as family,
        pairs.tag_a_key,
        pairs.tag_b_key,
        pairs.votes_by_period,
        a.votes_by_period as baseline_a,
        b.votes_by_period as baseline_b,
        true as is_pair,
        -- A pair's votes are part of its baseline too, which damps the noise. This is the delta method's result.
        greatest(
            1 - 0.75 * (pairs.total_votes / a.total_votes + pairs.total_votes / b.total_votes)
            + 0.5 * pairs.total_votes / a.total_votes * pairs.total_votes / b.total_votes,
            {{ least_variance }}
        ) as chance_variance
    from {{ ref('tagtide', 'int_pair_votes') }} as pairs
    inner join lists as a on pairs.tag_a_key = a.tag_key
    inner join lists as b on pairs.tag_b_key = b.tag_key
)

select
    family,
    tag_a_key,
    tag_b_key,
    {{ struct_of(['votes_by_period', 'baseline_a', 'baseline_b', 'is_pair', 'chance_variance']) }} as subject
from subjects
