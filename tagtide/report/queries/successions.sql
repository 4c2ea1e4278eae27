-- That one release follows another is no news, so those come last.
select
    [old_tag, new_tag] as tags,
    changed_on,
    kind
from tag_successions
order by kind = 'release', strength desc, old_tag asc, new_tag asc
limit $most
