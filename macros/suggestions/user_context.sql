{# Where each request's user stands: their last post, their session, and how alike the next post should be. #}
{% macro user_context(blocks, reach, kappa, with_kernels) %}
    with steps as (
        select
            asked.request_key,
            posts.post_number,
            posts.gap,
            asked.requested_at - posts.posted_at as next_gap,
            {{ post_age() }} as age,
            case when {{ has_ended() }} then posts.adopted_share end as adopted_share,
            case when coalesce(posts.compared_at, posts.ended_at) < asked.requested_at then posts.jaccard end as jaccard,
            -- Relative to the last block, since the last post is not known yet.
            exp(0.15 * (posts.post_number - asked.last_block * {{ posts_per_block() }})) as lateness
        from {{ latest_user_posts(blocks, reach) }}
    ),

    samples as (
        select
            request_key,
            max(post_number) as last_post_number,
            coalesce(max(post_number) filter (where {{ is_topic_switch(kappa) }}), 0) as session_start,
            min(next_gap) as next_gap,
            min(age) as idle_seconds,
            max_by(coalesce(jaccard, 0), post_number) as last_jaccard,
            avg(jaccard) as mean_jaccard,
            sum(jaccard * lateness) / sum(lateness) as recent_jaccard,
            sum(adopted_share) / (count(adopted_share) + 1) as adoption_rate,
            sum(adopted_share * lateness)
            / (sum(lateness) filter (where adopted_share is not null) + max(lateness) / 2) as recent_adoption,
            array_agg({{ struct_of(['post_number', 'gap', 'jaccard']) }}) filter (where jaccard is not null) as samples
        from steps
        group by request_key
    )

    select
        request_key,
        last_post_number,
        session_start,
        idle_seconds,
        last_jaccard,
        mean_jaccard,
        recent_jaccard,
        adoption_rate,
        recent_adoption,
        round({{ tricube_knn('samples', 'next_gap', var('neighbours'), with_kernels) }}, 9) as predicted_jaccard
    from samples
{% endmacro %}
