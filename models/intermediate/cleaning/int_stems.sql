with own_stems as (
    select * from {{ ref('tagtide', 'int_own_stems') }}
),

targets as (
    select distinct tag from {{ ref('tagtide', 'stg_tag_aliases') }}
),

ignored as (
    select distinct own_stems.stem
    from own_stems
    inner join {{ ref('tagtide', 'stg_tags_ignored') }} as listed on own_stems.spelling = listed.tag
    where own_stems.stem <> ''
),

aliased as (
    select
        own_stems.spelling,
        own_stems.log_rows,
        own_stems.stem as own_stem,
        coalesce(aliases.stem, own_stems.stem) as stem,
        targets.tag is not null and aliases.stem is null as is_final_target
    from own_stems
    left join {{ ref('tagtide', 'int_aliases') }} as aliases on own_stems.stem = aliases.alias_stem
    left join targets on own_stems.spelling = targets.tag
),

screened as (
    select
        aliased.*,
        coalesce(own_ignored.stem, target_ignored.stem) is not null as is_ignored
    from aliased
    left join ignored as own_ignored on aliased.own_stem = own_ignored.stem
    left join ignored as target_ignored on aliased.stem = target_ignored.stem
)

select
    cast(row_number() over (order by spelling) as integer) as spelling_key,
    spelling,
    log_rows,
    -- An empty stem leaves the rows out.
    case when is_ignored then '' else stem end as stem,
    is_ignored,
    is_final_target
from screened
