select
    tags.tag,
    outlooks.status,
    outlooks.since,
    outlooks.share_now,
    outlooks.forecast,
    outlooks.forecast_low,
    outlooks.forecast_high,
    outlooks.emergence,
    explaining.tag as explained_by,
    outlooks.share_before,
    outlooks.recent_uses,
    outlooks.before_from,
    outlooks.before_to,
    outlooks.now_from
from {{ ref('tagtide', 'int_outlooks') }} as outlooks
inner join {{ ref('tagtide', 'srv_tags') }} as tags on outlooks.tag_key = tags.tag_key
left join {{ ref('tagtide', 'srv_tags') }} as explaining on outlooks.explained_by_key = explaining.tag_key
order by
    explaining.tag is not null asc,
    case outlooks.status
        when 'new' then 1 when 'rising' then 2 when 'peaked' then 3 when 'fading' then 4 else 5
    end asc,
    round(outlooks.share_now, 12) desc,
    tags.tag asc
