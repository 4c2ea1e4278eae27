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
        coalesce(spelling_uses.uses, 0) as uses,
        first_value(stems.spelling) over (
            partition by stems.stem
            order by stems.is_final_target desc, coalesce(spelling_uses.uses, 0) desc, stems.spelling asc
        ) as tag
    from {{ ref('tagtide', 'int_stems') }} as stems
    left join spelling_uses on stems.spelling_key = spelling_uses.spelling_key
    -- An alias's target names the tag, and finds it in lookups, even if nobody typed it.
    where spelling_uses.uses > 0 or stems.is_final_target
    qualify max(spelling_uses.uses) over (partition by stems.stem) > 0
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
