{% if is_standalone() %}

    select * from {{ source('log', 'reading') }}

{% else %}

    select
        'relation' as input_format,
        count(*) as rows_skipped
    from {{ ref('tagtide', 'stg_host_rows') }}
    where tag is null

{% endif %}
