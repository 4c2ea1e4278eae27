select
    old_tags.tag as old_tag,
    new_tags.tag as new_tag,
    periods.period_start as changed_on,
    successions.strength,
    case
        when successions.is_rename then 'rename'
        when successions.is_release then 'release'
        else 'takeover'
    end as kind,
    successions.old_share_before,
    successions.old_share_after,
    successions.new_share_before,
    successions.new_share_after
from {{ ref('tagtide', 'int_successions') }} as successions
inner join {{ ref('tagtide', 'srv_tags') }} as old_tags on successions.old_tag_key = old_tags.tag_key
inner join {{ ref('tagtide', 'srv_tags') }} as new_tags on successions.new_tag_key = new_tags.tag_key
inner join {{ ref('tagtide', 'int_periods') }} as periods on successions.period_number = periods.period_number
order by successions.strength desc, successions.old_tag_key asc, successions.new_tag_key asc
