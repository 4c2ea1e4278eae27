select
    kind,
    len(tags) as size,
    count(*) as findings
from all_findings
group by all
order by all
