{# One row per request and earlier post of its user: how late it is, and how well it matches the request's cues. #}
{% macro user_history(blocks, user_context, request_cues, reach) %}
    with history as (
        select
            asked.request_key,
            posts.post_number,
            {{ tags_so_far() }} as tag_keys,
            posts.word_keys,
            {{ post_age() }} as age,
            cast(posts.resource_key is not distinct from asked.resource_key as integer) as is_same_resource
        from {{ latest_user_posts(blocks, reach) }}
    ),

    matches as (
        select
            cues.request_key,
            posts.post_number,
            power(sum(cues.weight) filter (where cues.kind = 'resource'), 2) / max(posts.tag_count) as resource_match,
            sum(cues.weight) filter (where cues.kind = 'given') as given_match,
            sum(cues.weight) filter (where cues.kind = 'heading') as word_match
        from (
            select
                request_key,
                post_number,
                {{ size('tag_keys') }} as tag_count,
                {{ explode(chained(['tag_keys', 'word_keys'])) }} as cue_key
            from history
        ) as posts
        inner join {{ request_cues }} as cues on posts.request_key = cues.request_key and posts.cue_key = cues.cue_key
        group by cues.request_key, posts.post_number
    )

    select
        posts.request_key,
        posts.tag_keys,
        posts.age,
        posts.is_same_resource,
        context.last_post_number - posts.post_number as posts_ago,
        cast(posts.post_number >= context.session_start as integer) as in_last_session,
        1 / sqrt(posts.age + 1) as activation,
        matches.resource_match,
        matches.given_match,
        matches.word_match
    from history as posts
    inner join {{ user_context }} as context on posts.request_key = context.request_key
    left join matches on posts.request_key = matches.request_key and posts.post_number = matches.post_number
{% endmacro %}

{# One row per request and tag of those posts. #}
{% macro user_tags(user_history) %}
    select
        request_key,
        tag_key,
        count(*) as user_uses,
        min(posts_ago) as posts_ago,
        sum(in_last_session) as session_uses,
        max(is_same_resource) as was_on_resource,
        sum(activation) as activation,
        sum(fast_decay) as fast_decay,
        sum(slow_decay) as slow_decay,
        sum(daily_decay) as daily_decay,
        sum(resource_match) as resource_match,
        sum(given_match) as given_match,
        sum(word_match) as word_match
    from (
        select
            request_key,
            posts_ago,
            in_last_session,
            is_same_resource,
            activation,
            0.4 * exp(-0.5 * posts_ago) as fast_decay,
            0.07 * exp(-0.07 * posts_ago) as slow_decay,
            1 / (1 + age / 86400) as daily_decay,
            resource_match,
            given_match,
            word_match,
            {{ explode('tag_keys') }} as tag_key
        from {{ user_history }}
    ) as uses
    group by request_key, tag_key
{% endmacro %}

{% macro user_totals(user_history) %}
    select
        request_key,
        count(*) as user_posts,
        sum({{ size('tag_keys') }}) as all_user_uses,
        sum(in_last_session) as session_posts,
        sum(in_last_session * {{ size('tag_keys') }}) as all_session_uses,
        sum(activation) as all_activation,
        sum(resource_match) as all_resource_match,
        sum(given_match) as all_given_match,
        sum(word_match) as all_word_match,
        max(resource_match) filter (where posts_ago = 0) as last_resource_match,
        max({{ size('tag_keys') }}) filter (where posts_ago = 0) as last_post_tags,
        sum(0.3 * exp(-0.35 * posts_ago) * {{ size('tag_keys') }}) as recent_length,
        max(is_same_resource) as is_return_visit
    from {{ user_history }}
    group by request_key
{% endmacro %}

{% macro user_vocabularies(user_tags) %}
    select
        request_key,
        count(*) as user_vocabulary,
        sum(slow_decay) filter (where user_uses = 1) / (sum(slow_decay) + 0.1) as novelty
    from {{ user_tags }}
    group by request_key
{% endmacro %}
