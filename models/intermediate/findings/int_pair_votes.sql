{{ sliced_by('int_concepts', 'tag_key', size=8000000, weight='resource_periods') }}

with tag_uses as (
    select
        period_number,
        tag_keys,
        {{ explode('tag_keys') }} as tag_a_key
    from {{ ref('tagtide', 'int_voting_posts') }}
),

pair_uses as (
    select
        period_number,
        tag_a_key,
        {{ explode('tag_keys') }} as tag_b_key
    from tag_uses
    where {{ in_slice('tag_a_key') }}
),

ballots as (
    select
        tag_a_key,
        tag_b_key,
        period_number,
        cast(1000000 as bigint) as millionths
    from pair_uses
    where tag_a_key < tag_b_key
    union all
    select
        tag_a_key,
        tag_b_key,
        period_number,
        -millionths as millionths
    from {{ ref('tagtide', 'int_surplus_posts') }}
    where {{ in_slice('tag_a_key') }}
),

tracked as (
    select * from {{ ref('tagtide', 'srv_pair_histories') }}
    where {{ in_slice('tag_a_key') }}
),

pair_periods as (
    select
        ballots.tag_a_key,
        ballots.tag_b_key,
        ballots.period_number,
        cast(sum(ballots.millionths) / 1e6 as float) as votes
    from ballots
    semi join tracked on ballots.tag_a_key = tracked.tag_a_key and ballots.tag_b_key = tracked.tag_b_key
    group by all
    -- Lists are built faster from rows that lie together.
    order by ballots.tag_a_key, ballots.tag_b_key
)

select
    tag_a_key,
    tag_b_key,
    round(sum(votes), 3) as total_votes,
    array_agg({{ struct_of(['period_number', 'votes']) }}) as votes_by_period
from pair_periods
group by all
having round(sum(votes), 3) >= {{ min_votes('pair') }}
