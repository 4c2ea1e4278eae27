select
    [old_tag, new_tag] as tags,
    changed_on,
    kind
from tag_successions
order by strength desc, old_tag asc, new_tag asc
limit $most
