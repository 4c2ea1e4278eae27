{{ config(
    materialized='stored_macro',
    meta={'parameters': 'user_id, resource_id, at_time := null, title := null, given := [], k := 10'}
) }}

-- Parameters are read only here, since a bare name is ambiguous wherever a table has a column of that name.
with arguments as (
    select
        cast(user_id as string) as asked_user,
        cast(resource_id as string) as asked_resource,
        case
            -- Whatever follows the clock is a zone, in text as in a TIMESTAMPTZ.
            when regexp_matches(cast(at_time as string), ':[0-9.]+ ?[A-Za-z+-]')
                then {{ utc_seconds('cast(at_time as timestamptz)') }}
            else {{ epoch_seconds('cast(at_time as timestamp)') }}
        end as asked_at,
        cast(title as string) as asked_title,
        cast(given as string[]) as spellings,
        cast(k as integer) as list_length
),

typed as (
    select unnest(spellings) as typed_spelling from arguments
),

given_tags as (
    select list_distinct(list({{ tag_key_of('typed.typed_spelling') }})) as given_keys from typed
),

known_user as (
    select max(users.user_key) as user_key
    from {{ ref('tagtide', 'srv_users') }} as users
    inner join arguments on users.user_id = arguments.asked_user
),

known_resource as (
    select max(resources.resource_key) as resource_key
    from {{ ref('tagtide', 'srv_resources') }} as resources
    inner join arguments on resources.resource_id = arguments.asked_resource
),

default_moment as (
    select max(as_of) as as_of from {{ ref('tagtide', 'srv_checkpoints') }}
),

requests as (
    select
        1 as request_key,
        known_user.user_key,
        known_resource.resource_key,
        arguments.asked_resource as resource_id,
        coalesce(arguments.asked_at, default_moment.as_of) as requested_at,
        arguments.asked_title as title,
        given_tags.given_keys,
        arguments.list_length
    from arguments
    cross join given_tags
    cross join known_user
    cross join known_resource
    cross join default_moment
),

{{ suggestion_ctes(with_kernels=false) }}

select
    suggestions.rank,
    tags.tag,
    suggestions.score,
    suggestions.reason
from suggestions
inner join {{ ref('tagtide', 'srv_tags') }} as tags on suggestions.tag_key = tags.tag_key
order by suggestions.rank
