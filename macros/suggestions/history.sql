{# Posts are stored in numbered blocks, so that a request finds the latest ones without reading the rest. #}
{% macro posts_per_block() %}{{ return(64) }}{% endmacro %}

{% macro block_of(post_number) %}cast(floor(({{ post_number }} - 1) / {{ posts_per_block() }}) as integer){% endmacro %}

{# For each row of `timed_requests`, the last block of its user or resource to have begun before it. #}
{% macro last_blocks(posts, key, ordered_by) %}
    select
        asked.request_key,
        asked.{{ key }},
        asked.requested_at,
        max(heads.block) as last_block
    from {{ posts }} as heads
    inner join timed_requests as asked on heads.{{ key }} = asked.{{ key }}
    where heads.opens_block and heads.{{ ordered_by }} < asked.requested_at
    group by all
{% endmacro %}

{# The posts of that block and of `reach` posts before it. A post counts only once its last tag is in the past. #}
{% macro earlier_posts(posts, key, last_blocks, reach, columns) %}
    select
        blocks.request_key,
        blocks.requested_at,
        posts.post_number,
        posts.{{ columns | join(', posts.') }}
    from {{ posts }} as posts
    inner join (
        select
            request_key,
            {{ key }},
            requested_at,
            {{ explode(integers('greatest(last_block - ' ~ reach // posts_per_block() ~ ', 0)', 'last_block')) }} as block
        from {{ last_blocks }}
    ) as blocks on posts.{{ key }} = blocks.{{ key }} and posts.block = blocks.block
    where posts.ended_at < blocks.requested_at
{% endmacro %}
