select
    topics.topic,
    tags.tag,
    topic_tags.rank,
    tags.uses
from {{ ref('tagtide', 'srv_tags') }} as tags
inner join {{ ref('tagtide', 'int_topic_tags') }} as topic_tags on tags.tag_key = topic_tags.tag_key
inner join {{ ref('tagtide', 'int_topics') }} as topics on topic_tags.topic_key = topics.topic_key
order by topic_tags.topic_key, topic_tags.rank
