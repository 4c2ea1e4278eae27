-- First the head of each list, then every tag's first finding, then every tag's second, and so on.
create or replace temp table chosen_findings as
with ordered as (
    select
        *,
        row_number() over (
            order by explained_by is not null, finding != 'move', strength desc, tags asc, finding asc, first_day asc
        ) as priority
    from ranked_findings
)

select
    *,
    least(
        row_number() over (partition by tags[1] order by priority),
        row_number() over (partition by tags[-1] order by priority)
    ) as place_for_tag
from ordered
order by least(place, $listed + 1), place_for_tag, priority
limit $most
