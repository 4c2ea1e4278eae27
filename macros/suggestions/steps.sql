{#
    How tables, training, evaluation and the stored macros all get from requests to suggestions. This file only wires
    the steps together. Each step is a macro that makes one whole query from the relations that it is handed.

    `requests` has request_key, user_key, resource_key, resource_id, requested_at, title, text, prefix, given_keys and
    list_length. No step reads anything from a request's time or later. `is_stored` is for a stored macro, which
    answers one request and has no kernels.
#}

{# CTEs that end in `situations`, one row per request, and `candidates`, one per request and tag with any evidence. #}
{% macro candidate_steps(requests, model='blend', kappa=var('kappa'), is_stored=false) %}
{%- set reach = reach_of(model) -%}
{%- set user_posts, resource_posts = ref('tagtide', 'srv_user_posts'), ref('tagtide', 'srv_resource_posts') -%}
{%- set other_tags = ['resource_tags', 'linked_tags', 'named_tags', 'filler_tags'] -%}
timed as ({{ timed_requests(requests) }}),
site_counts as ({{ site_counts('timed') }}),

resource_blocks as ({{ last_blocks('timed', resource_posts, 'resource_key', 'ended_at') }}),
resource_tags as ({{ resource_tags('resource_blocks', reach.resource_posts) }}),

request_terms as ({{ request_terms('timed', 'site_counts') }}),
request_cues as ({{ request_cues('timed', 'resource_tags', 'request_terms') }}),
linked_tags as ({{ linked_tags('request_cues') }}),
named_tags as ({{ named_tags('request_terms') }}),
{%- if model != 'blend' %}
tags_near_named as ({{ tags_near_named('timed', 'linked_tags') }}),
{%- do other_tags.append('tags_near_named') %}
{%- endif %}

user_blocks as ({{ last_blocks('timed', user_posts, 'user_key', 'posted_at') }}),
user_context as ({{ user_context('user_blocks', reach.user_steps, kappa, with_kernels=not is_stored) }}),
user_history as ({{ user_history('user_blocks', 'user_context', 'request_cues', reach.user_posts) }}),
user_tags as ({{ user_tags('user_history') }}),

typed_tags as ({{ typed_tags('timed') }}),
filler_tags as ({{ filler_tags('timed', 'site_counts', 'typed_tags') }}),

situations as ({{ situations('timed', 'user_context', 'user_history', 'user_tags', 'resource_tags', kappa) }}),
candidates as ({{ candidates('timed', 'site_counts', 'user_tags', other_tags, 'typed_tags', model) }})
{% endmacro %}

{# CTEs that end in `scores`: each candidate and its situation, with a score. Without `has_cues`, it only skips work. #}
{% macro score_steps(requests, model=var('suggestion_model'), is_stored=false, has_cues=true) %}
{{ candidate_steps(requests, model, is_stored=is_stored) }},

scores as ({{
    blend_scores('candidates', 'situations', is_stored, has_cues) if model == 'blend'
    else paper_scores('candidates', 'situations', model)
}})
{% endmacro %}

{# The rows of `scores` that make each request's list, with their rank. #}
{% macro best_suggestions(scores) %}
    select
        *,
        cast(row_number() over (partition by request_key order by score desc, tag_key asc) as integer) as rank
    from {{ scores }}
    qualify rank <= list_length
{% endmacro %}

{# For a row of `scores`. #}
{% macro suggestion_reason(model=var('suggestion_model')) -%}
    {{ blend_reason() if model == 'blend' else paper_reason(model) }}
{%- endmacro %}

{# How many posts back a request reads. The paper's models are defined on a whole history, so they read further. #}
{% macro reach_of(model) %}
    {% set blend = {'user_steps': 1024, 'user_posts': 256, 'one_off_tags': 16, 'resource_posts': 128} %}
    {{ return(blend if model == 'blend' else {'user_steps': 16384, 'user_posts': 16384, 'resource_posts': 16384}) }}
{% endmacro %}
