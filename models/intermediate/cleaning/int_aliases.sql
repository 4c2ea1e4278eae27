{# A view could not call the kernel. #}
{{ config(materialized='ephemeral') }}

with links as (
    select
        alias_stems.stem as alias_stem,
        tag_stems.stem
    from {{ ref('tagtide', 'stg_tag_aliases') }} as aliases
    inner join {{ ref('tagtide', 'int_own_stems') }} as alias_stems on aliases.alias = alias_stems.spelling
    inner join {{ ref('tagtide', 'int_own_stems') }} as tag_stems on aliases.tag = tag_stems.spelling
),

chains as (
    select resolve_aliases(array_agg({{ struct_of(['alias_stem', 'stem']) }})) as links
    from links
    where alias_stem <> '' and stem <> ''
),

resolved as (
    select {{ explode('links') }} as link from chains
)

select link.* from resolved
