select
    [old_tag, new_tag] as tags,
    changed_on,
    kind,
    is_sure
from ranked_successions
order by place
limit $most
