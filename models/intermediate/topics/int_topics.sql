{% set tags_in_label = 3 %}
{% set longest_readable_tag = 32 %}

with members as (
    select
        topic_tags.*,
        tags.tag,
        row_number() over (
            partition by topic_tags.topic_key order by length(tags.tag) > {{ longest_readable_tag }}, topic_tags.rank
        ) as label_rank
    from {{ ref('tagtide', 'srv_tags') }} as tags
    inner join {{ ref('tagtide', 'int_topic_tags') }} as topic_tags on tags.tag_key = topic_tags.tag_key
)

select
    topic_key,
    case when is_general then 'general: ' else '' end
    || {{ joined_in_order('case when label_rank <= ' ~ tags_in_label ~ ' then tag end', 'label_rank') }} as topic,
    {{ joined_in_order('tag', 'rank') }} as tags,
    cast(count(*) as integer) as tag_count,
    is_general
from members
group by topic_key, is_general
