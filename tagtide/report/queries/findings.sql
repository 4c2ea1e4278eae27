-- Every finding about a tag or pair on the page, so that none seems to have none.
select
    tags,
    finding,
    list,
    case when place <= $listed then place end as place,
    direction,
    status,
    peak_month,
    start_to,
    end_from,
    kind,
    first_day,
    last_day,
    explained_by
from ranked_findings
where
    tags in (select [chosen_tags.tag] from chosen_tags)
    or tags in (select chosen_pairs.tags from chosen_pairs)
order by
    finding != 'move' asc, explained_by is not null asc, finding != 'shift' asc,
    strength desc, tags asc, finding asc, first_day asc
