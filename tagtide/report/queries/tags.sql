with histories as (
    select
        tag_history.tag,
        min(tag_history.period_start) as first_period,
        max(tag_history.period_start) as last_period,
        list([chosen_periods.slot, tag_history.uses] order by chosen_periods.slot)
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
        list(tag_spellings.spelling order by tag_spellings.uses desc, tag_spellings.spelling asc)[:12] as spellings,
        list(tag_spellings.uses order by tag_spellings.uses desc)[:12] as spelling_uses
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
),

pair_ends as (
    select
        tags,
        unnest(tags) as tag
    from ranked_findings
    where len(tags) = 2
),

left_out as (
    select
        tag,
        count(distinct tags) as partners
    from pair_ends
    where tags not in (select chosen_pairs.tags from chosen_pairs)
    group by tag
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
    tag_outlook.before_from,
    tag_outlook.before_to,
    tag_outlook.now_from,
    tag_outlook.forecast,
    tag_outlook.forecast_low,
    tag_outlook.forecast_high,
    histories.history,
    spellings.spellings,
    spellings.spelling_uses,
    spellings.spelling_count,
    left_out.partners as partners_left_out,
    coalesce(related.related, []) as related
from tags
inner join spellings on tags.tag = spellings.tag
left join histories on tags.tag = histories.tag
left join related on tags.tag = related.tag
left join left_out on tags.tag = left_out.tag
left join topic_tags on tags.tag = topic_tags.tag
left join tag_outlook on tags.tag = tag_outlook.tag
order by tags.uses desc, tags.tag asc
