with histories as (
    select
        topic_history.topic,
        list([chosen_periods.slot, topic_history.uses] order by chosen_periods.slot) as history
    from topic_history
    inner join chosen_periods on topic_history.period_start = chosen_periods.period_start
    group by topic_history.topic
),

members as (
    select
        topic,
        list(tag order by rank) as members
    from topic_tags
    group by topic
),

moves as (
    select
        topic,
        list(
            { 'tag': tag, 'direction': direction, 'share_before': share_before, 'share_now': share_now }
            order by strength desc, tag asc
        ) as moves
    from topic_moves
    where explained_by is null
    group by topic
)

select
    topics.topic,
    topics.status,
    topics.since,
    topics.is_general,
    topics.before_from,
    topics.before_to,
    topics.now_from,
    topics.forecast,
    topics.forecast_low,
    topics.forecast_high,
    histories.history,
    members.members,
    coalesce(moves.moves, []) as moves
from topics
inner join members on topics.topic = members.topic
left join histories on topics.topic = histories.topic
left join moves on topics.topic = moves.topic
order by
    abs(topics.share_now - topics.share_before) desc,
    topics.is_general asc,
    topics.share_now desc,
    topics.topic asc
limit $most
