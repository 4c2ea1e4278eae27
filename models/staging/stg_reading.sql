{% if is_standalone() %}

    select * from {{ source('log', 'reading') }}

{% else %}

    select
        'relation' as input_format,
        cast(null as string) as how_read,
        count(*) as rows_skipped
    from {{ ref('tagtide', 'stg_host_rows') }}
    where tag is null

{% endif %}
