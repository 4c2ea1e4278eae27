{# Later than any request. #}
{% macro far_seconds() %}{{ return(10 ** 15) }}{% endmacro %}

{# Each request with its checkpoint and with the passages that it is read by. #}
{% macro timed_requests(requests) %}
    select
        asked.request_key,
        asked.user_key,
        asked.resource_key,
        asked.requested_at,
        asked.given_keys,
        asked.list_length,
        coalesce({{ size('asked.given_keys') }}, 0) as given_tags,
        coalesce(asked.resource_id, asked.title, asked.text) is not null as names_resource,
        {{ heading_of('asked.resource_id', "coalesce(nullif(asked.title, ''), titles.title)") }} as heading,
        nullif(trim({{ prose_of('asked.text') }}), '') as prose,
        {{ with_plain_spaces(lower_case("nullif(ltrim(asked.prefix), '')")) }} as typed,
        checkpoints.checkpoint_key
    from {{ requests }} as asked
    inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
        on asked.requested_at >= checkpoints.valid_from and asked.requested_at < checkpoints.valid_until
    left join (
        select asked.request_key, titles.title
        from {{ ref('tagtide', 'srv_titles') }} as titles
        inner join {{ requests }} as asked on titles.resource_key = asked.resource_key
        where titles.titled_at < asked.requested_at
    ) as titles on asked.request_key = titles.request_key
{% endmacro %}

{# The site's counts of tags and words, at the checkpoints that the requests use. #}
{% macro site_counts(timed) %}
    select * from {{ ref('tagtide', 'srv_cue_counts') }} as counts
    where {{ is_among('counts.checkpoint_key', timed ~ '.checkpoint_key', timed) }}
{% endmacro %}

{# One row per request: what is known of its user and its resource, and 0 for what is not. #}
{% macro situations(timed, user_context, user_history, user_tags, resource_tags, kappa) %}
    select
        request_key,
        asked.requested_at,
        asked.given_tags,
        asked.list_length,
        asked.names_resource,
        cast(asked.heading is not null as integer) as has_heading,
        cast(asked.prose is not null as integer) as has_text,
        coalesce(predicted_jaccard >= cast({{ kappa }} as double), false) as in_session,
        {{ or_zero([
            'idle_seconds', 'last_jaccard', 'mean_jaccard', 'predicted_jaccard', 'adoption_rate', 'user_posts',
            'all_user_uses', 'user_vocabulary', 'session_posts', 'all_session_uses', 'all_activation',
            'all_resource_match', 'all_given_match', 'all_word_match', 'last_resource_match', 'last_post_tags',
            'is_return_visit', 'resource_posts', 'resource_agreement', 'resource_vocabulary', 'recent_length',
            'recent_jaccard', 'recent_adoption', 'novelty', 'most_resource_uses',
        ]) }}
    from {{ timed }} as asked
    left join {{ user_context }} using (request_key)
    left join ({{ user_totals(user_history) }}) as totals using (request_key)
    left join ({{ user_vocabularies(user_tags) }}) as vocabularies using (request_key)
    left join ({{ resource_totals(resource_tags) }}) as resources using (request_key)
{% endmacro %}

{% macro or_zero(columns) %}
    {%- for column in columns %}
        coalesce(cast({{ column }} as double), 0) as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
{% endmacro %}
