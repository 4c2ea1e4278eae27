with histories as (
    select
        tag_history.tag,
        min(tag_history.period_start) as first_period,
        max(tag_history.period_start) as last_period,
        list({ 'slot': chosen_periods.slot, 'uses': tag_history.uses })
        filter (where chosen_periods.slot is not null) as history
    from tag_history
    inner join chosen_tags on tag_history.tag = chosen_tags.tag
    left join chosen_periods on tag_history.period_start = chosen_periods.period_start
    group by tag_history.tag
),

spellings as (
    select
        tag_spellings.tag,
        count(*) as spelling_count,
        list(
            { 'spelling': tag_spellings.spelling, 'uses': tag_spellings.uses }
            order by tag_spellings.uses desc, tag_spellings.spelling asc
        )[:12] as spellings
    from tag_spellings
    inner join chosen_tags on tag_spellings.tag = chosen_tags.tag
    group by tag_spellings.tag
),

related as (
    select
        related_tags.tag,
        list(related_tags.related_tag order by related_tags.rank)[:10] as related
    from related_tags
    inner join chosen_tags on related_tags.tag = chosen_tags.tag
    group by related_tags.tag
)

select
    tags.tag,
    tags.uses,
    tags.resources,
    histories.first_period,
    histories.last_period,
    topic_tags.topic,
    tag_outlook.status,
    tag_outlook.since,
    tag_outlook.share_before,
    tag_outlook.share_now,
    tag_outlook.forecast,
    tag_outlook.forecast_low,
    tag_outlook.forecast_high,
    tag_outlook.explained_by,
    histories.history,
    spellings.spellings,
    spellings.spelling_count,
    coalesce(related.related, []) as related
from tags
inner join spellings on tags.tag = spellings.tag
left join histories on tags.tag = histories.tag
left join related on tags.tag = related.tag
left join topic_tags on tags.tag = topic_tags.tag
left join tag_outlook on tags.tag = tag_outlook.tag
order by tags.uses desc, tags.tag asc
