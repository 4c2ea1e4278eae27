with spelling_uses as (
    select
        spelling_key,
        count(*) as uses
    from {{ ref('tagtide', 'int_screened_taggings') }}
    where not is_oversized
    group by spelling_key
),

labelled as (
    select
        stems.spelling_key,
        stems.spelling,
        stems.stem,
        spelling_uses.uses,
        first_value(stems.spelling) over (
            partition by stems.stem order by spelling_uses.uses desc, stems.spelling asc
        ) as tag
    from {{ ref('tagtide', 'int_stems') }} as stems
    inner join spelling_uses on stems.spelling_key = spelling_uses.spelling_key
)

select
    spelling_key,
    spelling,
    {{ lower_case('spelling') }} as lower_spelling,
    cast(dense_rank() over (order by tag) as integer) as tag_key,
    tag,
    stem,
    uses
from labelled
order by lower_spelling, spelling_key
