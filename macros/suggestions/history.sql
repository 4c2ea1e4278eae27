{# Posts are stored in numbered blocks, so that a request finds the latest ones without reading the rest. #}
{% macro posts_per_block() %}{{ return(64) }}{% endmacro %}

{% macro block_of(post_number) %}cast(floor(({{ post_number }} - 1) / {{ posts_per_block() }}) as integer){% endmacro %}

{# For each row of `asked`, the last block of its user or resource to have begun before it. #}
{% macro last_blocks(asked, posts, key, ordered_by) %}
    select
        asked.request_key,
        asked.user_key,
        asked.resource_key,
        asked.requested_at,
        asked.given_keys,
        asked.checkpoint_key,
        max(heads.block) as last_block
    from {{ posts }} as heads
    inner join {{ asked }} as asked on heads.{{ key }} = asked.{{ key }}
    where
        heads.opens_block
        and heads.{{ ordered_by }} < asked.requested_at
        and {{ is_among('heads.' ~ key, asked ~ '.' ~ key, asked) }}
    group by all
{% endmacro %}

{# A from clause of `posts` and `asked`: the posts of each request's last block and of `reach` posts before it. #}
{% macro latest_posts(posts, key, last_blocks, reach) %}
    {%- set first_block = 'greatest(last_block - ' ~ reach // posts_per_block() ~ ', 0)' -%}
    {{ posts }} as posts
    inner join (
        select *, {{ explode(integers(first_block, 'last_block')) }} as block from {{ last_blocks }}
    ) as asked on posts.{{ key }} = asked.{{ key }} and posts.block = asked.block
{% endmacro %}

{#
    A user may tag several resources by turns, so an earlier post can still be open when a request comes. It counts
    with the tags that it has so far, unless it is on the request's own resource: then it is the post being predicted.
#}
{% macro latest_user_posts(last_blocks, reach) %}
    {{ latest_posts(ref('tagtide', 'srv_user_posts'), 'user_key', last_blocks, reach) }}
    where
        posts.posted_at < asked.requested_at
        and ({{ has_ended() }} or posts.resource_key is distinct from asked.resource_key)
{% endmacro %}

{% macro has_ended() %}posts.ended_at < asked.requested_at{% endmacro %}

{% macro tags_so_far() -%}
    case when {{ has_ended() }} then posts.tag_keys else {{ tags_before('posts.timed_tags', 'asked.requested_at') }} end
{%- endmacro %}

{% macro post_age() -%}
    asked.requested_at - case when {{ has_ended() }} then posts.ended_at else posts.posted_at end
{%- endmacro %}
