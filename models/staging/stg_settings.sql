{% if is_standalone() %}

    select * from {{ source('log', 'settings') }}

{% else %}

    {{ config(materialized='table') }}

    with checked as (
        select cast({{ checked_settings() }} as string) as settings
    ),

    given as (
        select
            settings,
            json_extract_string(settings, 'as_of') as typed_as_of
        from checked
    )

    select
        false as is_demo,
        case
            when typed_as_of is not null
                then coalesce({{ seconds_of('typed_as_of') }}, error('The setting as_of is not a date.'))
        end as as_of,
        settings
    from given

{% endif %}
