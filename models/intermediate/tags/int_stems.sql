with spellings as (
    select
        spelling,
        count(*) as log_rows
    from {{ ref('tagtide', 'stg_taggings') }}
    group by spelling
),

aliases as (
    select * from {{ ref('tagtide', 'int_aliases') }}
),

kept_apart as (
    select distinct {{ lower_case('tag') }} as lower_spelling from {{ ref('tagtide', 'stg_tags_kept_apart') }}
),

stemmed as (
    select
        *,
        stem_tag(spelling, '{{ var("cleaning") }}') as stem
    from spellings
)

select
    cast(row_number() over (order by stemmed.spelling) as integer) as spelling_key,
    stemmed.spelling,
    stemmed.log_rows,
    coalesce(kept_apart.lower_spelling || ' (kept apart)', aliases.stem, stemmed.stem) as stem
from stemmed
left join aliases on stemmed.stem = aliases.alias_stem
left join kept_apart on {{ lower_case('stemmed.spelling') }} = kept_apart.lower_spelling
