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
)

select
    tag_periods.*,
    tag_periods.posts - coalesce(surplus.millionths, 0) / 1e6 as votes
from tag_periods
left join {{ ref('tagtide', 'int_surplus_posts') }} as surplus
    on
        tag_periods.tag_key = surplus.tag_a_key
        and tag_periods.period_number = surplus.period_number
        and surplus.tag_a_key = surplus.tag_b_key
