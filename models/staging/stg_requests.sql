{% if is_standalone() %}

    select * from {{ source('log', 'requests') }}

{% else %}

    select
        {{ tidy_text('"user"') }} as user_id,
        {{ tidy_text('resource') }} as resource_id,
        case
            when "timestamp" is not null
                then coalesce({{ seconds_of('"timestamp"') }}, error(concat('A request has no date: ', "timestamp")))
        end as requested_at,
        {{ tidy_text('title') }} as title,
        cast("text" as string) as text,
        cast("prefix" as string) as prefix
    from {{ host_relation('requests', ['resource'], optional=['user', 'timestamp', 'title', 'text', 'prefix']) }}

{% endif %}
