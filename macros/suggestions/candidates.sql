{# One row per request and tag that the user's tags or any of `other_tags` hold, with 0 for evidence that it lacks. #}
{% macro candidates(timed, site_counts, user_tags, other_tags, typed_tags, model) %}
    {%- set one_off_tags = reach_of(model).one_off_tags %}
    with evidence as (
        select
            request_key,
            tag_key,
            cast(coalesce(posts_ago = 0, false) as integer) as in_last_post,
            {{ or_zero([
                'user_uses', 'session_uses', 'was_on_resource', 'activation', 'fast_decay', 'slow_decay', 'daily_decay',
                'resource_match', 'given_match', 'word_match', 'resource_uses', 'resource_votes', 'resource_share',
                'resource_recency', 'resource_share_with_given', 'resource_link', 'given_link', 'heading_link',
                'best_heading_link', 'heading_hazard', 'word_link', 'word_votes', 'word_cosine', 'naming_rate', 'is_named',
                'text_mentions', 'naming_chances', 'name_length', 'heading_coverage', 'coverage',
            ] + ([] if model == 'blend' else ['named_link_hazard'])) }},
            {#- A tag used once, long ago, with nothing else for it, never makes a list, yet is most of a history. #}
            {%- if one_off_tags %}
            user_uses = 1 and posts_ago >= {{ one_off_tags }}
            and coalesce(is_cued, resource_match > 0 or given_match > 0 or word_match > 0) is not true
            {%- else %} false {% endif %} as is_one_off
        from {{ user_tags }}
        full join (
            select *, true as is_cued from {{ other_tags[0] }}
            {%- for tags in other_tags[1:] %}
            full join {{ tags }} using (request_key, tag_key)
            {%- endfor %}
        ) as others using (request_key, tag_key)
    )

    select
        evidence.*,
        coalesce(counts.posts, 0) as site_posts,
        {{ or_zero(['site_users', 'site_share', 'recent_site_share']) }}
    from evidence
    inner join {{ timed }} as asked on evidence.request_key = asked.request_key
    left join {{ typed_tags }} as typed on evidence.request_key = typed.request_key and evidence.tag_key = typed.tag_key
    left join {{ site_counts }} as counts
        on asked.checkpoint_key = counts.checkpoint_key and evidence.tag_key = counts.cue_key
    where
        case when asked.typed is null then evidence.is_one_off is not true else typed.tag_key is not null end
        and (asked.given_tags = 0 or not array_contains(asked.given_keys, evidence.tag_key))
{% endmacro %}

{# The tags with a spelling that starts with what a request's user has typed. #}
{% macro typed_tags(timed) %}
    select distinct asked.request_key, asked.checkpoint_key, spellings.tag_key, spellings.first_used_at
    from {{ ref('tagtide', 'srv_tag_terms') }} as spellings
    inner join {{ timed }} as asked on left(spellings.term, 1) = left(asked.typed, 1)
    where
        spellings.kind = 'spelling'
        and asked.typed is not null
        and substr(spellings.term, 1, length(asked.typed)) = asked.typed
        and spellings.first_used_at < asked.requested_at
{% endmacro %}

{# Tags that fill a list where evidence runs out: the most popular, of all or of those that fit what was typed. #}
{% macro filler_tags(timed, site_counts, typed_tags) %}
    {%- set most_typed = 200 %}
    select asked.request_key, counts.cue_key as tag_key
    from {{ timed }} as asked
    inner join {{ site_counts }} as counts on asked.checkpoint_key = counts.checkpoint_key
    where
        asked.typed is null
        and counts.popularity_rank <= greatest(asked.list_length, 10) + asked.given_tags
        and counts.popularity_rank <= (select max(greatest(list_length, 10) + given_tags) from {{ timed }})
    union all
    select typed.request_key, typed.tag_key
    from {{ typed_tags }} as typed
    left join {{ site_counts }} as counts on typed.checkpoint_key = counts.checkpoint_key and typed.tag_key = counts.cue_key
    qualify row_number() over (
        partition by typed.request_key
        order by coalesce(counts.popularity_rank, {{ highest_key() }}), typed.first_used_at, typed.tag_key
    ) <= {{ most_typed }}
{% endmacro %}
