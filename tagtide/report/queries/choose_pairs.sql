-- The heads of the lists, then the pairs whose relationship changed, then the other partners of the most used tags.
create or replace temp table chosen_pairs as
with pair_ends as (
    select
        tags,
        strength,
        unnest(tags) as tag,
        case when place <= $listed then 1 when explained_by is null then 2 else 3 end as priority
    from ranked_findings
    where len(tags) = 2
),

partners as (
    select
        tags,
        tag,
        priority,
        rank() over (partition by tag order by strength desc) as partner_rank
    from pair_ends
    union all
    select
        list_sort([tag, related_tag]) as tags,
        tag,
        3 as priority,
        rank as partner_rank
    from related_tags
    where tag in (select chosen_tags.tag from chosen_tags)
)

select
    partners.tags,
    histories.tag_a_key,
    histories.tag_b_key
from partners
inner join tags as own on partners.tag = own.tag
inner join srv_tags as tag_a on partners.tags[1] = tag_a.tag
inner join srv_tags as tag_b on partners.tags[2] = tag_b.tag
inner join srv_pair_histories as histories
    on tag_a.tag_key = histories.tag_a_key and tag_b.tag_key = histories.tag_b_key
where
    tag_a.tag in (select chosen_tags.tag from chosen_tags)
    and tag_b.tag in (select chosen_tags.tag from chosen_tags)
group by partners.tags, histories.tag_a_key, histories.tag_b_key
qualify
    min(partners.priority) = 1
    or row_number() over (
        order by min(partners.priority) asc, max(own.uses / partners.partner_rank) desc, partners.tags asc
    ) <= $most
