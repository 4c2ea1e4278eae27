with tag_uses as (
    select
        month_number,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'int_voting_posts') }}
),

ballots as (
    select
        tag_key,
        month_number,
        count(*) * 1000000 as millionths
    from tag_uses
    where tag_key in (select concepts.tag_key from {{ ref('tagtide', 'int_concepts') }} as concepts)
    group by all
    union all
    select
        tag_a_key as tag_key,
        month_number,
        -millionths as millionths
    from {{ ref('tagtide', 'int_surplus_posts') }}
    where tag_a_key = tag_b_key
)

select
    tag_key,
    month_number,
    sum(millionths) / 1e6 as votes,
    sum(sum(millionths)) over (partition by tag_key) / 1e6 as total_votes,
    sum(sum(millionths)) over (partition by month_number) / 1e6 as month_votes,
    sum(sum(millionths)) over () / 1e6 as site_votes
from ballots
group by tag_key, month_number
