{{ config(materialized='view') }}

with kept_apart as (
    select distinct {{ lower_case('tag') }} as lower_spelling from {{ ref('tagtide', 'stg_tags_kept_apart') }}
)

select
    spellings.spelling,
    spellings.log_rows,
    coalesce(kept_apart.lower_spelling || ' (kept apart)', apart.form || ' (found apart)', spellings.stem) as stem
from {{ ref('tagtide', 'int_spellings') }} as spellings
left join kept_apart on {{ lower_case('spellings.spelling') }} = kept_apart.lower_spelling
left join {{ ref('tagtide', 'int_forms_apart') }} as apart on spellings.form = apart.form
