{% set least_ratio = 2 %}
{# Of the tag's posts that chance would leave outside the topic, this part must be inside, now or before. #}
{% set least_attachment = 0.25 %}

with company as (
    select * from {{ ref('tagtide', 'int_topic_company') }}
),

compared as (
    select
        together.tag_key,
        together.topic_key,
        {% for span in ['now', 'before'] %}
            together.posts_{{ span }} / topic.posts_{{ span }} as share_{{ span }},
            together.posts_{{ span }} >= tag.posts_{{ span }} * (
                {{ least_attachment }} + {{ 1 - least_attachment }} * topic.posts_{{ span }} / site.posts_{{ span }}
            ) as is_attached_{{ span }},
        {% endfor %}
        together.votes,
        together.votes_now,
        topic.votes_now / topic.votes as chance
    from company as together
    inner join company as tag on together.tag_key = tag.tag_key and together.voter = tag.voter and tag.topic_key = 0
    inner join company as topic
        on together.topic_key = topic.topic_key and together.voter = topic.voter and topic.tag_key = 0
    inner join company as site on together.voter = site.voter and site.tag_key = 0 and site.topic_key = 0
    where together.tag_key > 0 and together.topic_key > 0 and topic.posts_now > 0 and topic.posts_before > 0
),

tested as (
    select
        *,
        (votes_now - votes * chance) / sqrt(votes * chance * (1 - chance)) * sign(share_now - share_before) as z,
        binomial_p_value(votes_now, votes - votes_now, chance) as p_value
    from compared
),

-- People and resources must both bear a move out, so that it is not one busy user's or one popular page's.
weaker_tests as (
    select
        tag_key,
        topic_key,
        share_before,
        share_now,
        case
            when is_attached_now and share_now >= {{ least_ratio }} * share_before then 'joining'
            when is_attached_before and share_before >= {{ least_ratio }} * share_now then 'leaving'
        end as direction,
        round(min(z) * abs(share_now - share_before) / (share_now + share_before), 6) as weight,
        case when min(z) > 0 then max(p_value) else 1 end as p_value
    from tested
    group by tag_key, topic_key, share_before, share_now, is_attached_before, is_attached_now
    having count(*) = 2
),

-- Benjamini-Hochberg.
adjusted as (
    select
        *,
        p_value * count(*) over () / count(*) over (order by p_value) as adjusted_p
    from weaker_tests
),

moves as (
    select
        *,
        min(adjusted_p) over (order by p_value desc) as q_value
    from adjusted
),

renames as (
    select
        renames.tag_key,
        renames.other_key,
        case when renames.direction = 'rising' then 'joining' else 'leaving' end as direction
    from {{ ref('tagtide', 'int_renames') }} as renames
    semi join {{ ref('tagtide', 'int_compared_periods') }} as periods on renames.period_number = periods.period_number
)

select
    topics.topic,
    tags.tag,
    moves.direction,
    moves.share_before,
    moves.share_now,
    case when renames.tag_key is null then 1 + moves.weight else moves.weight / (1 + moves.weight) end as strength,
    moves.q_value,
    explaining.tag as explained_by
from moves
inner join {{ ref('tagtide', 'int_topics') }} as topics on moves.topic_key = topics.topic_key
inner join {{ ref('tagtide', 'srv_tags') }} as tags on moves.tag_key = tags.tag_key
left join renames on moves.tag_key = renames.tag_key and moves.direction = renames.direction
left join {{ ref('tagtide', 'srv_tags') }} as explaining on renames.other_key = explaining.tag_key
where moves.direction is not null and moves.q_value <= {{ var('false_discovery_rate') }}
order by strength desc, moves.topic_key asc, moves.tag_key asc
