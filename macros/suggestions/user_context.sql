{# Where each request's user stands: their last post, their session, and how alike the next post should be. #}
{% macro user_context_ctes(reach, kappa, with_kernels) %}
user_blocks as (
    {{ last_blocks(ref('tagtide', 'srv_user_posts'), 'user_key', 'posted_at') }}
),

user_steps as (
    select
        asked.request_key,
        posts.post_number,
        posts.gap,
        asked.requested_at - posts.posted_at as next_gap,
        {{ post_age() }} as age,
        case when {{ has_ended() }} then posts.adopted_share end as adopted_share,
        case when coalesce(posts.compared_at, posts.ended_at) < asked.requested_at then posts.jaccard end as jaccard
    from {{ latest_user_posts('user_blocks', reach) }}
),

user_samples as (
    select
        request_key,
        max(post_number) as last_post_number,
        coalesce(max(post_number) filter (where {{ is_topic_switch(kappa) }}), 0) as session_start,
        min(next_gap) as next_gap,
        min(age) as idle_seconds,
        max_by(coalesce(jaccard, 0), post_number) as last_jaccard,
        avg(jaccard) as mean_jaccard,
        sum(adopted_share) / (count(adopted_share) + 1) as adoption_rate,
        array_agg({{ struct_of(['post_number', 'gap', 'jaccard']) }}) filter (where jaccard is not null) as samples
    from user_steps
    group by request_key
),

user_context as (
    select
        request_key,
        last_post_number,
        session_start,
        idle_seconds,
        last_jaccard,
        mean_jaccard,
        adoption_rate,
        round({{ tricube_knn('samples', 'next_gap', var('neighbours'), with_kernels) }}, 9) as predicted_jaccard
    from user_samples
)
{% endmacro %}
