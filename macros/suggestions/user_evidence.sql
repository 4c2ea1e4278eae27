{# What each request's user put on other posts: lately, in this session, and on posts that share the request's cues. #}
{% macro user_evidence_ctes(reach) %}
user_history as (
    select
        asked.request_key,
        posts.post_number,
        {{ tags_so_far() }} as tag_keys,
        posts.word_keys,
        {{ post_age() }} as age,
        cast(posts.resource_key is not distinct from asked.resource_key as integer) as is_same_resource
    from {{ latest_user_posts('user_blocks', reach) }}
),

post_matches as (
    select
        cues.request_key,
        posts.post_number,
        power(sum(cues.weight) filter (where cues.kind = 'resource'), 2) / max(posts.tags) as resource_match,
        sum(cues.weight) filter (where cues.kind = 'given') as given_match,
        sum(cues.weight) filter (where cues.kind = 'word') as word_match
    from (
        select
            request_key,
            post_number,
            {{ size('tag_keys') }} as tags,
            {{ explode(chained(['tag_keys', 'word_keys'])) }} as cue_key
        from user_history
    ) as posts
    inner join cues on posts.request_key = cues.request_key and posts.cue_key = cues.cue_key
    group by cues.request_key, posts.post_number
),

matched_posts as (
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
    from user_history as posts
    inner join user_context as context on posts.request_key = context.request_key
    left join post_matches as matches
        on posts.request_key = matches.request_key and posts.post_number = matches.post_number
),

user_totals as (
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
    from matched_posts
    group by request_key
),

user_tags as (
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
        from matched_posts
    ) as uses
    group by request_key, tag_key
),

user_vocabularies as (
    select request_key, count(*) as user_vocabulary from user_tags group by request_key
)
{% endmacro %}
