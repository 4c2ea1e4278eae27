{{ sliced_by('int_checkpoint_posts', 'checkpoint_key', size=1000000, weight='len(cue_keys)') }}

{% set tags_per_cue = 20 %}
-- A longer post says little about any one pair, and has very many.
{% set most_tags_per_post = 40 %}

with posts as (
    select * from {{ ref('tagtide', 'int_checkpoint_posts') }}
    where {{ in_slice('checkpoint_key') }}
),

cue_counts as (
    select * from {{ ref('tagtide', 'srv_cue_counts') }}
    where {{ in_slice('checkpoint_key') }}
),

windows as (
    select
        checkpoint_key,
        {{ vote_allowance('user_key') }} as allowance,
        count(*) as posts
    from posts
    group by checkpoint_key
),

cues as (
    select
        checkpoint_key,
        user_key,
        tag_keys,
        {{ explode('cue_keys') }} as cue_key
    from posts
    where {{ size('tag_keys') }} <= {{ most_tags_per_post }}
),

pairs as (
    select
        cues.checkpoint_key,
        cues.user_key,
        cues.cue_key,
        {{ explode('cues.tag_keys') }} as tag_key
    from cues
    semi join cue_counts on cues.checkpoint_key = cue_counts.checkpoint_key and cues.cue_key = cue_counts.cue_key
),

user_counts as (
    select
        checkpoint_key,
        cue_key,
        tag_key,
        user_key,
        count(*) as posts
    from pairs
    where cue_key <> tag_key
    group by all
),

counts as (
    select
        used.checkpoint_key,
        used.cue_key,
        used.tag_key,
        windows.posts as window_posts,
        cast(sum({{ votes('used.posts', 'used.user_key', 'windows.allowance') }}) as float) as votes
    from user_counts as used
    left join windows on used.checkpoint_key = windows.checkpoint_key
    group by all
),

weighed as (
    select
        counts.checkpoint_key,
        counts.cue_key,
        counts.tag_key,
        counts.votes,
        cues.votes as cue_votes,
        counts.votes * {{ rarity('cues.votes', 'counts.window_posts') }} as weight
    from counts
    -- Were these inner joins, the planner would pair every cue with every tag of its checkpoint first.
    left join cue_counts as cues on counts.checkpoint_key = cues.checkpoint_key and counts.cue_key = cues.cue_key
    left join cue_counts as tags on counts.checkpoint_key = tags.checkpoint_key and counts.tag_key = tags.cue_key
    where tags.is_personal is not true
),

-- The length of each tag's vector of words.
norms as (
    select
        checkpoint_key,
        tag_key,
        sqrt(sum(weight * weight)) as norm
    from weighed
    where cue_key < 0
    group by all
),

names as (
    select distinct
        tag_key,
        {{ word_key('term') }} as cue_key
    from {{ ref('tagtide', 'srv_tag_terms') }}
    where kind = 'name'
),

strongest as (
    select
        weighed.*,
        names.tag_key is not null as is_name
    from weighed
    left join names on weighed.cue_key = names.cue_key and weighed.tag_key = names.tag_key
    qualify row_number() over (
        partition by weighed.checkpoint_key, weighed.cue_key
        order by names.tag_key is not null desc, weighed.votes desc, weighed.tag_key asc
    ) <= {{ tags_per_cue }}
)

select
    strongest.checkpoint_key,
    strongest.cue_key,
    strongest.tag_key,
    -- Two more votes without the tag keep a rare cue from seeming certain.
    cast(strongest.votes / (strongest.cue_votes + 2) as float) as probability,
    case when strongest.cue_key < 0 then cast(strongest.weight / norms.norm as float) end as affinity,
    strongest.is_name
from strongest
left join norms on strongest.checkpoint_key = norms.checkpoint_key and strongest.tag_key = norms.tag_key
order by strongest.checkpoint_key, strongest.cue_key, strongest.tag_key
