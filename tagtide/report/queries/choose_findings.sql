-- First the head of each list, then every tag's strongest finding, then every tag's second, and so on.
create or replace temp table chosen_findings as
select
    *,
    row_number() over (partition by kind, len(tags) order by strength desc, tags asc, first_month asc) as place,
    least(
        row_number() over (partition by tags[1] order by strength desc, tags asc, kind asc, first_month asc),
        row_number() over (partition by tags[-1] order by strength desc, tags asc, kind asc, first_month asc)
    ) as place_for_tag
from all_findings
order by least(place, $listed + 1) asc, place_for_tag asc, strength desc, tags asc, kind asc, first_month asc
limit $most
