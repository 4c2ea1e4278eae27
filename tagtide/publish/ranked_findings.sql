-- Every finding about a tag or a pair, with its place in one of the lists that the summary and the report share.
create or replace temp view ranked_findings as
with moves as (
    select
        [tag] as tags,
        status,
        since,
        share_before,
        share_now,
        explained_by,
        -- Neither a large tag's slow drift leads, nor a fall that ended years ago.
        recent_uses * pow((share_now - share_before) / (share_now + share_before), 2) as strength
    from tag_outlook
    where status != 'steady'
),

trends as (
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

findings as (
    select
        *,
        'move' as finding,
        if(status in ('new', 'rising'), 'rising', 'falling') as direction,
        if(status = 'gone', 'fading', status) || '_tags' as list
    from moves
    union all by name
    select
        *,
        if(trend_type = 'cyclic', 'season', 'shift') as finding,
        case
            when trend_type = 'cyclic' then if(len(tags) = 1, 'seasonal_tags', 'seasonal_pairs')
            when len(tags) = 2 then direction || '_pairs'
            -- A tag is listed by its outlook, unless the file is too old to have one.
            when status is null then if(direction = 'rising', 'rising_tags', 'fading_tags')
        end as list
    from trends
    union all by name
    select
        [tag_a, tag_b] as tags,
        * exclude (tag_a, tag_b),
        'change' as finding,
        direction || '_pairs' as list
    from pair_changes
    where direction is not null
    union all by name
    select
        *,
        'burst' as finding,
        -- What has stayed is no burst, and a new or rising tag is in a list already.
        case
            when kind != 'arrival' and not (is_ongoing and tags in (select moves.tags from moves))
                then if(len(tags) = 1, 'tag_bursts', 'pair_bursts')
        end as list
    from bursts
),

-- A subject stands in a list once, and not for what another tag explains.
marked as (
    select
        *,
        list is not null and explained_by is null and row_number() over (
            partition by list, tags, explained_by is null order by finding = 'change', strength desc, first_day asc
        ) = 1 as is_listed
    from findings
)

select
    * exclude (is_listed),
    case
        when is_listed
            then row_number() over (partition by list, is_listed order by kind = 'wave', strength desc, tags asc)
    end as place
from marked;

-- That one release follows another is no news, so those come after the other sure ones.
create or replace temp view ranked_successions as
select
    *,
    strength >= 0.5 as is_sure,
    row_number() over (order by is_sure desc, kind = 'release', strength desc, old_tag asc, new_tag asc) as place
from tag_successions;
