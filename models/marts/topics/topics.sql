with sizes as (
    select
        topic_key,
        cast(sum(uses) as bigint) as uses,
        sum(uses) / sum(total) as share
    from {{ ref('tagtide', 'int_topic_periods') }}
    group by topic_key
)

select
    topics.topic,
    topics.tags,
    sizes.share,
    -- Only a topic in recent use has an outlook.
    coalesce(outlooks.status, 'gone') as status,
    outlooks.since,
    outlooks.share_before,
    coalesce(outlooks.share_now, 0) as share_now,
    outlooks.forecast,
    outlooks.forecast_low,
    outlooks.forecast_high,
    outlooks.emergence,
    sizes.uses,
    topics.tag_count,
    topics.is_general,
    outlooks.before_from,
    outlooks.before_to,
    outlooks.now_from
from {{ ref('tagtide', 'int_topics') }} as topics
inner join sizes on topics.topic_key = sizes.topic_key
left join {{ ref('tagtide', 'int_outlooks') }} as outlooks on -topics.topic_key = outlooks.tag_key
order by topics.is_general asc, sizes.uses desc, topics.topic_key asc
