{# The graph holds the most used tags: enough for this part of all uses, within these bounds. #}
{% set covered_share = 0.95 %}
{% set fewest_tags, most_tags = 500, 3000 %}
{% set fewest_people = 5 %}

with posts as (
    select * from {{ ref('tagtide', 'int_topic_sample') }}
),

ranked_tags as (
    select
        tag_key,
        row_number() over by_use as use_rank,
        ((sum(uses) over by_use) - uses) / sum(uses) over () as share_above
    from {{ ref('tagtide', 'srv_tags') }}
    window by_use as (order by uses desc, tag_key asc)
),

common_tags as (
    select tag_key from ranked_tags
    where use_rank <= {{ fewest_tags }} or (use_rank <= {{ most_tags }} and share_above < {{ covered_share }})
),

tag_uses as (
    select
        person_key,
        {{ explode('tag_keys') }} as tag_key
    from posts
),

nodes as (
    select tag_uses.tag_key
    from tag_uses
    semi join common_tags on tag_uses.tag_key = common_tags.tag_key
    group by tag_uses.tag_key
    having count(distinct tag_uses.person_key) >= {{ fewest_people }}
),

lone_tags as (
    select distinct
        resource_key,
        {{ element('tag_keys', 1) }} as tag_key
    from posts
    where {{ size('tag_keys') }} = 1
),

baskets as (
    select
        person_key,
        tag_keys
    from posts
    where {{ size('tag_keys') }} > 1
    union all
    -- Tags given one at a time still meet on their resource.
    select
        -resource_key as person_key,
        array_agg(tag_key) as tag_keys
    from lone_tags
    group by resource_key
    having count(*) between 2 and {{ most_tags_for_topics() }}
),

basket_tags as (
    select
        person_key,
        tag_keys,
        {{ explode('tag_keys') }} as tag_a_key
    from baskets
),

meetings as (
    select
        person_key,
        {{ size('tag_keys') }} - 1 as partners,
        tag_a_key,
        {{ explode('tag_keys') }} as tag_b_key
    from basket_tags
)

select
    meetings.tag_a_key,
    meetings.tag_b_key,
    count(distinct meetings.person_key) as people,
    -- A long list says less about each of its pairs.
    count(distinct meetings.person_key) * count(*) / sum(meetings.partners) as weight
from meetings
semi join nodes as a on meetings.tag_a_key = a.tag_key
semi join nodes as b on meetings.tag_b_key = b.tag_key
where meetings.tag_a_key < meetings.tag_b_key
group by all
