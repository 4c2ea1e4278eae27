create or replace temp table chosen_tags as
(
    select tag from tags
    order by uses desc, tag asc
    limit $most
)
union
select unnest(tags) as tag from ranked_findings
where place <= $listed
union
select unnest($also::varchar[]) as tag
