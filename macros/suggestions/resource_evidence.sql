{# One row per request and tag that others put on its resource. `blocks` comes from last_blocks. #}
{% macro resource_tags(blocks, reach) %}
    with posts as (
        select
            asked.request_key,
            asked.checkpoint_key,
            posts.tag_keys,
            posts.user_key,
            count(*) over (partition by asked.request_key) as resource_posts,
            max(posts.post_number) over (partition by asked.request_key) - posts.post_number as posts_ago,
            {{ shared_tags('posts.tag_keys', 'asked.given_keys') }}
            / nullif({{ size('asked.given_keys') }}, 0) as given_match
        from {{ latest_posts(ref('tagtide', 'srv_resource_posts'), 'resource_key', blocks, reach) }}
        where {{ has_ended() }}
    ),

    uses as (
        select *, 0.2 * exp(-0.22 * posts_ago) as recency, {{ explode('tag_keys') }} as tag_key from posts
    ),

    -- A user who returns to a resource still has one vote for each tag.
    tags as (
        select
            request_key,
            checkpoint_key,
            tag_key,
            resource_posts,
            count(*) as resource_uses,
            count(distinct user_key) + count(*) - count(user_key) as resource_votes,
            avg(recency) as recency,
            avg(given_match) as given_match
        from uses
        group by all
    )

    select
        request_key,
        checkpoint_key,
        tag_key,
        resource_posts,
        resource_uses,
        resource_votes,
        resource_votes / (resource_posts + 1) as resource_share,
        resource_votes * recency as resource_recency,
        resource_votes * given_match / (resource_posts + 1) as resource_share_with_given
    from tags
{% endmacro %}

{% macro resource_totals(resource_tags) %}
    select
        request_key,
        max(resource_posts) as resource_posts,
        count(*) as resource_vocabulary,
        max(resource_votes) as most_resource_uses,
        1 - count(*) / sum(resource_votes) as resource_agreement
    from {{ resource_tags }}
    group by request_key
{% endmacro %}
