select
    list,
    count(*) as findings,
    count(place) as listed,
    count(explained_by) as explained
from ranked_findings
group by list
order by list
