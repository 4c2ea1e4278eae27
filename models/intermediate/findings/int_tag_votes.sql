with tag_uses as (
    select
        period_number,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'int_voting_posts') }}
),

tag_periods as (
    select
        tag_key,
        period_number,
        count(*) as posts
    from tag_uses
    group by all
),

surplus as (
    select
        tag_a_key as tag_key,
        period_number,
        sum(millionths) as millionths
    from {{ ref('tagtide', 'int_surplus_posts') }}
    where tag_a_key = tag_b_key
    group by all
)

select
    tag_periods.*,
    tag_periods.posts - coalesce(surplus.millionths, 0) / 1e6 as votes
from tag_periods
left join surplus on tag_periods.tag_key = surplus.tag_key and tag_periods.period_number = surplus.period_number
