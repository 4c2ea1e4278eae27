{{ config(
    materialized='stored_macro',
    meta={'parameters': 'for_user, for_resource, for_time, for_title, for_given, for_length, for_text, for_prefix'}
) }}

-- No column has the name of a parameter, which would be ambiguous.
with arguments as (
    select
        cast(for_user as string) as asked_user,
        cast(for_resource as string) as asked_resource,
        {{ names_a_zone('cast(for_time as string)') }} as names_a_zone,
        case
            when names_a_zone then {{ utc_seconds('cast(cast(for_time as string) as timestamptz)') }}
            else {{ utc_seconds('cast(cast(for_time as string) as timestamp)') }}
        end as clock_seconds,
        cast(for_title as string) as title,
        cast(for_text as string) as text,
        cast(for_prefix as string) as prefix,
        cast(for_given as string[]) as spellings,
        cast(for_length as integer) as list_length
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

asked_moment as (
    select
        max(arguments.clock_seconds)
        - max_by(case when arguments.names_a_zone then 0 else offsets.seconds_ahead end, offsets.valid_from)
            as asked_at
    from {{ ref('tagtide', 'srv_zone_offsets') }} as offsets
    inner join arguments on offsets.valid_from + offsets.seconds_ahead <= arguments.clock_seconds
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
        coalesce(asked_moment.asked_at, default_moment.as_of) as requested_at,
        arguments.title,
        arguments.text,
        arguments.prefix,
        given_tags.given_keys,
        arguments.list_length
    from arguments
    cross join given_tags
    cross join known_user
    cross join known_resource
    cross join asked_moment
    cross join default_moment
),

{{ score_steps('requests', is_stored=true) }}

select * from scores
