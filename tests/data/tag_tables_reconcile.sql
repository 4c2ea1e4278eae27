with totals as (
    select
        rows_used,
        (select coalesce(sum(uses), 0) from {{ ref('tags') }}) as tag_uses,
        (select coalesce(sum(uses), 0) from {{ ref('tag_spellings') }}) as spelling_uses,
        (select coalesce(sum(uses), 0) from {{ ref('tag_popularity') }}) as monthly_uses
    from {{ ref('build_info') }}
)

select * from totals
where tag_uses <> rows_used or spelling_uses <> rows_used or monthly_uses <> rows_used
