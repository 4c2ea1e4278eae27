{% set fewest_tags = 3 %}
{# A tag that says less than this about its partners' topic belongs to none. If it is well linked, it is general. #}
{% set least_information = 0.04 %}
{% set least_general_degree = 30 %}

with links as {{ computed_once() }} (
    select * from {{ ref('tagtide', 'int_topic_graph') }}
),

linked_tags as (
    select {{ explode(array_of(['tag_a_key', 'tag_b_key'])) }} as tag_key from links
),

timelines as (
    select array_agg({{ struct_of(['tag_periods.tag_key', 'tag_periods.period_index', 'tag_periods.uses']) }}) as uses
    from {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
    semi join linked_tags on tag_periods.tag_key = linked_tags.tag_key
),

graph as (
    select array_agg({{ struct_of(['tag_a_key', 'tag_b_key', 'people', 'weight', 'likeness']) }}) as links from links
),

clustered as {{ computed_once() }} (
    select {{ explode('tag_communities(graph.links, timelines.uses)') }} as member
    from graph
    cross join timelines
),

members as (
    select
        tags.tag_key,
        tags.uses,
        clustered.member.information < {{ least_information }} as is_general,
        case
            when clustered.member.information >= {{ least_information }} then clustered.member.community
        end as community,
        -- The tags that stand for a topic are both much used and seldom used outside it.
        round(tags.uses * sqrt(greatest(clustered.member.information, {{ least_information }})), 4) as weight
    from {{ ref('tagtide', 'srv_tags') }} as tags
    inner join clustered on tags.tag_key = clustered.member.tag_key
    where
        clustered.member.information >= {{ least_information }}
        or clustered.member.degree >= {{ least_general_degree }}
),

with_topics as (
    select
        *,
        sum(uses) over (partition by community) as topic_uses,
        min(tag_key) over (partition by community) as first_tag_key
    from members
    qualify count(*) over (partition by community) >= {{ fewest_tags }} or is_general
)

select
    cast(dense_rank() over (order by is_general asc, topic_uses desc, first_tag_key asc) as integer) as topic_key,
    tag_key,
    cast(row_number() over (partition by community order by weight desc, tag_key asc) as integer) as rank,
    is_general
from with_topics
