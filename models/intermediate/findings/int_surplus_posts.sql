{{ sliced_by('int_users', 'user_key', size=2000000, weight='log_rows') }}

-- A post is a vote for each of its tags and pairs, but one person has only so many votes for each: 1 a period and 3
-- in all, spread evenly over their posts. This holds what is over. A tag is the pair of it with itself.

-- Posts with no user stand for further people.
with electorate as (
    select (select count(*) from {{ ref('tagtide', 'int_users') }}) * count(*) / nullif(count(user_key), 0) as people
    from {{ ref('tagtide', 'int_posts') }}
),

-- In a log of a few people, their habits are all there is to find.
allowance as (
    select
        greatest(1, 200 / pow(people, 2)) as per_period,
        3 * greatest(1, 200 / pow(people, 2)) as in_all
    from electorate
),

tag_uses as (
    select
        post_key,
        user_key,
        period_number,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'int_voting_posts') }}
    where {{ in_slice('user_key') }}
),

-- To run over on a pair, a user must repeat both of its tags. Twice, in different periods, is never over.
habits as (
    select
        user_key,
        tag_key
    from tag_uses
    group by all
    having count(*) > 2 or (count(*) = 2 and min(period_number) = max(period_number))
),

habitual_uses as (
    select tag_uses.*
    from tag_uses
    inner join habits on tag_uses.user_key = habits.user_key and tag_uses.tag_key = habits.tag_key
),

concept_uses as (
    select * from habitual_uses
    where tag_key in (select concepts.tag_key from {{ ref('tagtide', 'int_concepts') }} as concepts)
),

user_periods as (
    select
        user_key,
        tag_key as tag_a_key,
        tag_key as tag_b_key,
        period_number,
        count(*) as posts
    from habitual_uses
    group by user_key, tag_key, period_number
    union all
    select
        a.user_key,
        a.tag_key as tag_a_key,
        b.tag_key as tag_b_key,
        a.period_number,
        count(*) as posts
    from concept_uses as a
    inner join concept_uses as b on a.post_key = b.post_key and a.tag_key < b.tag_key
    group by all
),

with_votes as (
    select
        user_periods.*,
        least(
            user_periods.posts,
            allowance.per_period,
            allowance.in_all * user_periods.posts / sum(user_periods.posts) over (
                partition by user_periods.user_key, user_periods.tag_a_key, user_periods.tag_b_key
            )
        ) as votes
    from user_periods
    cross join allowance
)

select
    tag_a_key,
    tag_b_key,
    period_number,
    -- Whole millionths add up alike in any order.
    cast(sum(cast(floor((posts - votes) * 1e6) as bigint)) as bigint) as millionths
from with_votes
where votes < posts
group by all
