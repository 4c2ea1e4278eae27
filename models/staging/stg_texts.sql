-- Apart from stg_taggings, so that no table holds a copy of the texts.
{% if is_standalone() %}

    select
        cast(resource_id as string) as resource_id,
        {{ utc_seconds('utc_time') }} as written_at,
        text
    from {{ source('log', 'taggings') }}
    where text <> ''

{% else %}

    select
        {{ tidy_text('resource') }} as resource_id,
        {{ seconds_of('"timestamp"') }} as written_at,
        cast("text" as string) as text
    from {{ host_relation('taggings', ['resource', 'timestamp'], optional=['text']) }}
    where cast("text" as string) <> '' and written_at is not null

{% endif %}
