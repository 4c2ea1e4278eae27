-- A post is one vote for a topic, less the part by which the topic's tags ran over their users' allowance.
with topic_allowances as (
    select
        topic_tags.topic_key,
        tag_votes.period_number,
        sum(tag_votes.votes) / sum(tag_votes.posts) as votes_per_post
    from {{ ref('tagtide', 'int_tag_votes') }} as tag_votes
    inner join {{ ref('tagtide', 'int_topic_tags') }} as topic_tags on tag_votes.tag_key = topic_tags.tag_key
    group by all
),

votes as (
    select
        'tag' as family,
        tag_key,
        period_number,
        votes
    from {{ ref('tagtide', 'int_tag_votes') }}
    union all
    select
        uses.family,
        uses.tag_key,
        uses.period_number,
        round(uses.uses * topic_allowances.votes_per_post, 3) as votes
    from {{ ref('tagtide', 'int_uses') }} as uses
    inner join topic_allowances
        on uses.tag_key = -topic_allowances.topic_key and uses.period_number = topic_allowances.period_number
    where uses.family = 'topic'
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
