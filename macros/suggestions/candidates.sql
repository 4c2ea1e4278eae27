{#
    Tables, training, evaluation and suggest_tags all start here. The caller defines the CTE

        requests(request_key, user_key, resource_key, resource_id, requested_at, title, given_keys, list_length)

    and gets two more, in which all that is unknown is 0 and nothing comes from the request's time or later:
    `situations`, one row per request, and `candidates`, one row per request and tag that has any evidence.
#}
{% macro candidate_ctes(reach, kappa=var('kappa'), with_kernels=true) %}
timed_requests as (
    select
        requests.request_key,
        requests.user_key,
        requests.resource_key,
        requests.requested_at,
        requests.given_keys,
        requests.list_length,
        coalesce({{ size('requests.given_keys') }}, 0) as given_tags,
        requests.resource_id is not null or requests.title is not null as names_resource,
        {{ resource_words('requests.resource_id', "coalesce(nullif(requests.title, ''), titles.title)") }} as words,
        checkpoints.checkpoint_key
    from requests
    inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
        on requests.requested_at >= checkpoints.valid_from and requests.requested_at < checkpoints.valid_until
    left join (
        select requests.request_key, titles.title
        from {{ ref('tagtide', 'srv_titles') }} as titles
        inner join requests on titles.resource_key = requests.resource_key
        where titles.titled_at < requests.requested_at
    ) as titles on requests.request_key = titles.request_key
),

cue_counts as (
    select * from {{ ref('tagtide', 'srv_cue_counts') }} as counts
    where {{ is_among('counts.checkpoint_key', 'timed_requests.checkpoint_key', 'timed_requests') }}
),

{{ user_context_ctes(reach.user_steps, kappa, with_kernels) }},

{{ resource_evidence_ctes(reach.resource_posts) }},

{{ cue_evidence_ctes() }},

{{ user_evidence_ctes(reach.user_posts) }},

popular_tags as (
    select
        asked.request_key,
        counts.cue_key as tag_key,
        true as is_popular
    from timed_requests as asked
    inner join cue_counts as counts on asked.checkpoint_key = counts.checkpoint_key
    where
        counts.popularity_rank <= greatest(asked.list_length, 10) + asked.given_tags
        and counts.popularity_rank <= (select max(greatest(list_length, 10) + given_tags) from timed_requests)
),

situations as (
    select
        request_key,
        asked.checkpoint_key,
        asked.given_keys,
        asked.given_tags,
        asked.list_length,
        asked.names_resource,
        {{ size('asked.words') }} as words,
        coalesce(predicted_jaccard >= cast({{ kappa }} as double), false) as in_session,
        {{ or_zero([
            'idle_seconds', 'last_jaccard', 'mean_jaccard', 'predicted_jaccard', 'adoption_rate', 'user_posts',
            'all_user_uses', 'user_vocabulary', 'session_posts', 'all_session_uses', 'all_activation',
            'all_resource_match', 'all_given_match', 'all_word_match', 'last_resource_match', 'last_post_tags',
            'is_return_visit', 'resource_posts', 'resource_agreement', 'resource_vocabulary', 'recent_length'
        ]) }}
    from timed_requests as asked
    left join user_context using (request_key)
    left join user_totals using (request_key)
    left join user_vocabularies using (request_key)
    left join resource_context using (request_key)
),

evidence as (
    select
        request_key,
        tag_key,
        cast(coalesce(posts_ago = 0, false) as integer) as in_last_post,
        {{ or_zero([
            'user_uses', 'session_uses', 'was_on_resource', 'activation', 'fast_decay', 'slow_decay', 'daily_decay',
            'resource_match', 'given_match', 'word_match', 'resource_uses', 'resource_share', 'resource_recency',
            'resource_share_with_given',
            'is_named', 'naming_chances', 'naming_rate', 'summed_word_link',
            'best_word_link', 'word_link_hazard', 'resource_link', 'given_link', 'named_link_hazard'
        ]) }}
    from user_tags
    full join popular_tags using (request_key, tag_key)
    full join (
        select *, true as is_cued from resource_tags
        full join linked_tags using (request_key, tag_key)
        full join word_tags using (request_key, tag_key)
    ) as others using (request_key, tag_key)
    {%- if reach.one_off_tags %}
    -- A tag used once, long ago, with nothing else for it, never makes a list. Such tags are most of a long history.
    where
        coalesce(user_uses > 1 or posts_ago < {{ reach.one_off_tags }}, true)
        or coalesce(is_popular, is_cued, resource_match > 0 or given_match > 0 or word_match > 0)
    {%- endif %}
),

candidates as (
    select
        evidence.*,
        {{ or_zero(['site_users', 'site_share', 'recent_site_share']) }}
    from evidence
    inner join timed_requests as asked on evidence.request_key = asked.request_key
    left join cue_counts as counts on asked.checkpoint_key = counts.checkpoint_key and evidence.tag_key = counts.cue_key
    where asked.given_tags = 0 or not array_contains(asked.given_keys, evidence.tag_key)
)
{% endmacro %}

{% macro or_zero(columns) %}
    {%- for column in columns %}
        coalesce(cast({{ column }} as double), 0) as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
{% endmacro %}

{# How many posts back a request reads. The paper's models are defined on a whole history, so they read further. #}
{% macro reach_of(model) %}
    {% set blend = {'user_steps': 1024, 'user_posts': 256, 'one_off_tags': 16, 'resource_posts': 128} %}
    {{ return(blend if model == 'blend' else {'user_steps': 16384, 'user_posts': 16384, 'resource_posts': 16384}) }}
{% endmacro %}
