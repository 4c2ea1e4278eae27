{# What others put on each request's resource. #}
{% macro resource_evidence_ctes(reach) %}
resource_blocks as (
    {{ last_blocks(ref('tagtide', 'srv_resource_posts'), 'resource_key', 'ended_at') }}
),

resource_posts as (
    select
        asked.request_key,
        posts.tag_keys,
        count(*) over (partition by asked.request_key) as resource_posts,
        max(posts.post_number) over (partition by asked.request_key) - posts.post_number as posts_ago,
        {{ shared_tags('posts.tag_keys', 'asked.given_keys') }}
        / nullif({{ size('asked.given_keys') }}, 0) as given_match
    from {{ latest_posts(ref('tagtide', 'srv_resource_posts'), 'resource_key', 'resource_blocks', reach) }}
    where {{ has_ended() }}
),

resource_tags as (
    select
        request_key,
        tag_key,
        max(resource_posts) as resource_posts,
        count(*) as resource_uses,
        count(*) / (max(resource_posts) + 1) as resource_share,
        sum(recency) as resource_recency,
        sum(given_match) / (max(resource_posts) + 1) as resource_share_with_given
    from (
        select
            request_key,
            resource_posts,
            given_match,
            0.2 * exp(-0.22 * posts_ago) as recency,
            {{ explode('tag_keys') }} as tag_key
        from resource_posts
    ) as uses
    group by request_key, tag_key
),

resource_context as (
    select
        request_key,
        max(resource_posts) as resource_posts,
        count(*) as resource_vocabulary,
        1 - count(*) / sum(resource_uses) as resource_agreement
    from resource_tags
    group by request_key
)
{% endmacro %}
