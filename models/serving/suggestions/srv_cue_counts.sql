{{ sliced_by('srv_checkpoints', 'checkpoint_key', size=400000, weight='window_posts') }}

{% set large_window = 50000 %}

with posts as (
    select * from {{ ref('tagtide', 'int_checkpoint_posts') }}
    where {{ in_slice('checkpoint_key') }}
),

windows as (
    select
        checkpoint_key,
        {{ vote_allowance('user_key') }} as allowance,
        count(*) as posts,
        count(*) filter (where is_recent) as recent_posts,
        bool_or(has_text) as has_texts
    from posts
    group by checkpoint_key
),

cues as (
    select
        checkpoint_key,
        user_key,
        resource_key,
        is_recent,
        {{ explode('cue_keys') }} as cue_key
    from posts
),

user_counts as (
    select
        checkpoint_key,
        cue_key,
        user_key,
        count(*) as posts,
        count(*) filter (where is_recent) as recent_posts,
        min(resource_key) as first_resource_key,
        max(resource_key) as last_resource_key
    from cues
    group by all
),

counts as (
    select
        used.checkpoint_key,
        used.cue_key,
        sum(used.posts) as posts,
        sum(used.recent_posts) as recent_posts,
        -- A post with no user counts as a user of its own.
        sum(case when used.user_key is null then used.posts else 1 end) as site_users,
        cast(sum({{ votes('used.posts', 'used.user_key', 'windows.allowance') }}) as float) as votes,
        cast(sum({{ votes('used.recent_posts', 'used.user_key', 'windows.allowance') }}) as float) as recent_votes,
        min(used.first_resource_key) < max(used.last_resource_key) as is_widespread
    from user_counts as used
    inner join windows on used.checkpoint_key = windows.checkpoint_key
    group by all
),

-- Votes are fewer than posts. This brings the tags' shares back to the sum that they would have had.
scales as (
    select
        checkpoint_key,
        sum(posts) / sum(votes) as scale,
        sum(recent_posts) / sum(recent_votes) as recent_scale
    from counts
    where cue_key > 0
    group by checkpoint_key
),

shares as (
    select
        counts.checkpoint_key,
        counts.cue_key,
        cast(counts.posts as integer) as posts,
        counts.votes,
        cast(windows.allowance as double) as allowance,
        cast(ln((windows.posts + 2) / (counts.votes + 1e0)) as float) as rarity,
        cast(counts.site_users as integer) as site_users,
        counts.site_users = 1 and counts.posts > 2 * counts.votes as is_personal,
        cast(counts.votes * scales.scale / windows.posts as float) as site_share,
        cast(counts.recent_votes * scales.recent_scale / windows.recent_posts as float) as recent_site_share
    from counts
    inner join windows on counts.checkpoint_key = windows.checkpoint_key
    inner join scales on counts.checkpoint_key = scales.checkpoint_key
    where
        -- In a large log, what was seen once is most of the rows and little of the evidence.
        (counts.posts > 1 or windows.posts < {{ large_window }})
        -- A word of one text alone is no statistic, and could give that text away.
        and (counts.cue_key > 0 or counts.is_widespread or not windows.has_texts)
)

select
    *,
    case
        when cue_key > 0 and not is_personal
            then
                cast(row_number() over (
                    partition by checkpoint_key, cue_key > 0 and not is_personal
                    order by site_share + recent_site_share desc, cue_key asc
                ) as integer)
    end as popularity_rank
from shares
order by checkpoint_key, cue_key
