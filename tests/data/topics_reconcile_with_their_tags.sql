-- A topic's posts never outnumber its tags' uses, and it has some.
with tag_totals as (
    select
        topic,
        sum(uses) as uses
    from {{ ref('tagtide', 'topic_tags') }}
    group by topic
)

select history.topic
from {{ ref('tagtide', 'topic_history') }} as history
left join tag_totals on history.topic = tag_totals.topic
group by history.topic, tag_totals.uses
having sum(history.uses) not between 1 and coalesce(tag_totals.uses, 0) or max(history.share) > 1
