{{ config(
    materialized='stored_macro',
    meta={'parameters': 'user_id, resource_id, at_time := null, title := null, given := [], k := 10'}
) }}

-- Parameters are read only here, since a bare name is ambiguous wherever a table has a column of that name.
with arguments as (
    select
        cast(user_id as string) as asked_user,
        cast(resource_id as string) as asked_resource,
        {{ names_a_zone('cast(at_time as string)') }} as names_a_zone,
        case
            when names_a_zone then {{ utc_seconds('cast(cast(at_time as string) as timestamptz)') }}
            else {{ utc_seconds('cast(cast(at_time as string) as timestamp)') }}
        end as clock_seconds,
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
        arguments.asked_title as title,
        given_tags.given_keys,
        arguments.list_length
    from arguments
    cross join given_tags
    cross join known_user
    cross join known_resource
    cross join asked_moment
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
