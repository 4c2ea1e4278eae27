with links as (
    select
        stem_tag(alias, '{{ var("cleaning") }}') as alias_stem,
        stem_tag(tag, '{{ var("cleaning") }}') as stem
    from {{ ref('tagtide', 'stg_tag_aliases') }}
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
