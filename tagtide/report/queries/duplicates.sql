select
    [alias, tag] as tags,
    reason
from merge_suggestions
order by score desc, alias asc, tag asc
limit $most
