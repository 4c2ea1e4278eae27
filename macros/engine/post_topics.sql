{# A query: period_index and topic_key, once for each of `posts` and each topic that any of its tags is in. #}
{% macro post_topics(posts, topic_tags) %}{{ return(adapter.dispatch('post_topics')(posts, topic_tags)) }}{% endmacro %}

{# Looking keys up in a list takes half the time of a join and a distinct, and no memory. #}
{% macro default__post_topics(posts, topic_tags) %}
    with every_key as (
        select unnest(generate_series(1, max(tag_key))) as tag_key from {{ topic_tags }}
    ),

    lookup as (
        select list(topic_tags.topic_key order by every_key.tag_key) as topic_keys
        from every_key
        left join {{ topic_tags }} as topic_tags on every_key.tag_key = topic_tags.tag_key
    ),

    translated as (
        select
            posts.period_index,
            [lookup.topic_keys[tag_key] for tag_key in posts.tag_keys] as topic_keys
        from {{ posts }} as posts
        cross join lookup
    )

    select
        period_index,
        unnest(
            list_filter(topic_keys, lambda key, place: key is not null and list_position(topic_keys, key) = place)
        ) as topic_key
    from translated
{% endmacro %}

{% macro spark__post_topics(posts, topic_tags) %}
    select tag_uses.period_index, topic_tags.topic_key
    from (select post_key, period_index, explode(tag_keys) as tag_key from {{ posts }}) as tag_uses
    inner join {{ topic_tags }} as topic_tags on tag_uses.tag_key = topic_tags.tag_key
    group by tag_uses.post_key, tag_uses.period_index, topic_tags.topic_key
{% endmacro %}
