-- The pairs with a finding, and the tracked pairs that the most used tags are related to.
create or replace temp table chosen_pairs as
with wanted as (
    select
        list_sort([related_tags.tag, related_tags.related_tag]) as tags,
        tags.uses / related_tags.rank as interest
    from related_tags
    inner join tags on related_tags.tag = tags.tag
    where
        tags.is_concept
        and related_tags.tag in (select chosen_tags.tag from chosen_tags)
        and related_tags.related_tag in (select chosen_tags.tag from chosen_tags)
    union all
    select
        tags,
        null as interest
    from chosen_findings
    where len(tags) = 2
)

select
    wanted.tags,
    histories.tag_a_key,
    histories.tag_b_key
from wanted
inner join srv_tags as tag_a on wanted.tags[1] = tag_a.tag
inner join srv_tags as tag_b on wanted.tags[2] = tag_b.tag
inner join srv_pair_histories as histories
    on tag_a.tag_key = histories.tag_a_key and tag_b.tag_key = histories.tag_b_key
group by wanted.tags, histories.tag_a_key, histories.tag_b_key
qualify
    bool_or(wanted.interest is null)
    or row_number() over (order by max(wanted.interest) desc, wanted.tags asc) <= $most
