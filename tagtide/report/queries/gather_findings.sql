create or replace temp view all_findings as
with trends as (
    select
        [tag] as tags,
        * exclude (tag)
    from tag_trends
    union all by name
    select
        [tag_a, tag_b] as tags,
        * exclude (tag_a, tag_b)
    from pair_trends
),

bursts as (
    select
        [tag] as tags,
        * exclude (tag)
    from tag_bursts
    union all by name
    select
        [tag_a, tag_b] as tags,
        * exclude (tag_a, tag_b)
    from pair_bursts
),

changes as (
    select
        [tag] as tags,
        * exclude (tag)
    from tag_changes
    union all by name
    select
        [tag_a, tag_b] as tags,
        * exclude (tag_a, tag_b)
    from pair_changes
)

select
    coalesce(direction, 'seasonal') as kind,
    *
from trends
union all by name
select
    'burst' as kind,
    *
from bursts
union all by name
select
    'recent' as kind,
    *
from changes
where direction is not null
