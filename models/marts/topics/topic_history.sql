select
    topics.topic,
    log_periods.period_start,
    topic_periods.uses,
    topic_periods.uses / topic_periods.total as share,
    log_periods.period_end
from {{ ref('tagtide', 'int_topic_periods') }} as topic_periods
inner join {{ ref('tagtide', 'int_topics') }} as topics on topic_periods.topic_key = topics.topic_key
inner join {{ ref('tagtide', 'int_log_periods') }} as log_periods
    on topic_periods.period_index = log_periods.period_index
order by topic_periods.topic_key, topic_periods.period_index
