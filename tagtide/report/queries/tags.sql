with histories as (
    select
        tag_popularity.tag,
        list({ 'frame': chosen_months.frame, 'uses': tag_popularity.uses }) as history
    from tag_popularity
    inner join chosen_tags on tag_popularity.tag = chosen_tags.tag
    inner join chosen_months on tag_popularity.month = chosen_months.month
    group by tag_popularity.tag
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
    tags.first_month,
    tags.last_month,
    tags.is_concept,
    histories.history,
    spellings.spellings,
    spellings.spelling_count,
    coalesce(related.related, []) as related
from tags
inner join spellings on tags.tag = spellings.tag
left join histories on tags.tag = histories.tag
left join related on tags.tag = related.tag
order by tags.uses desc, tags.tag asc
