{% if is_standalone() %}

    select * from {{ source('log', 'unreadable_rows') }}

{% else %}

    select
        cast(null as string) as file,
        cast(null as bigint) as line,
        concat_ws(', ', user_id, resource_id, tag, unread_time, try({{ utc_time('tagged_at') }})) as text,
        reason
    from {{ ref('tagtide', 'stg_host_rows') }}
    where reason is not null

{% endif %}
