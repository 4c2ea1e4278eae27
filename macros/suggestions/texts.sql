{# The earliest text of each resource_id in `resources`, with its written_at. #}
{% macro first_texts(resources) %}
    select * from {{ ref('tagtide', 'stg_texts') }} as texts
    where texts.resource_id in (select wanted.resource_id from {{ resources }} as wanted)
    qualify row_number() over (partition by texts.resource_id order by texts.written_at, texts.text) = 1
{% endmacro %}

{# Posts that are replayed as `requests`, each with the text that its resource had by then, where `is_shown`. #}
{% macro with_texts(requests, is_shown='true') %}
    select
        replayed.*,
        case when {{ is_shown }} then texts.text end as text,
        cast(null as string) as prefix
    from {{ requests }} as replayed
    left join ({{ first_texts(requests) }}) as texts
        on replayed.resource_id = texts.resource_id and replayed.requested_at >= texts.written_at
{% endmacro %}
