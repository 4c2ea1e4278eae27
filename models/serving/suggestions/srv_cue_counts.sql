{% set large_window = 50000 %}

with cues as (
    select
        checkpoint_key,
        is_recent,
        -- A post with no user counts as a user of its own.
        coalesce(user_key, post_key) as poster_key,
        {{ explode('cue_keys') }} as cue_key
    from {{ ref('tagtide', 'int_checkpoint_posts') }}
),

counts as (
    select
        checkpoint_key,
        cue_key,
        cast(count(*) as integer) as posts,
        cast(count(distinct poster_key) as integer) as site_users,
        count(*) filter (where is_recent) as recent_posts
    from cues
    group by all
),

shares as (
    select
        counts.checkpoint_key,
        counts.cue_key,
        counts.posts,
        counts.site_users,
        cast(counts.posts / checkpoints.window_posts as float) as site_share,
        cast(counts.recent_posts / checkpoints.recent_posts as float) as recent_site_share
    from counts
    inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints on counts.checkpoint_key = checkpoints.checkpoint_key
    -- In a large log, what was seen once is most of the rows and little of the evidence.
    where counts.posts > 1 or checkpoints.window_posts < {{ large_window }}
)

select
    *,
    case
        when cue_key > 0
            then
                cast(row_number() over (
                    partition by checkpoint_key, cue_key > 0 order by site_share + recent_site_share desc, cue_key asc
                ) as integer)
    end as popularity_rank
from shares
order by checkpoint_key, cue_key
