{{ sliced_by('int_checkpoint_posts', 'checkpoint_key', size=400000, weight='len(cue_keys)') }}

{% set tags_per_cue = 20 %}
{% set least_share = 0.01 %}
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

uses as (
    select
        checkpoint_key,
        user_key,
        tag_keys,
        {{ explode('cue_keys') }} as cue_key
    from posts
    where {{ size('tag_keys') }} <= {{ most_tags_per_post }}
),

-- A person's votes for a cue are spread evenly over their posts with it.
repeats as (
    select
        checkpoint_key,
        user_key,
        cue_key,
        count(*) as posts
    from (select checkpoint_key, user_key, {{ explode('cue_keys') }} as cue_key from posts) as cues
    where user_key is not null
    group by all
    having count(*) > 1
),

pairs as (
    select
        uses.checkpoint_key,
        uses.cue_key,
        cue_counts.votes as cue_votes,
        cue_counts.rarity,
        coalesce({{ votes('repeats.posts', 'repeats.user_key', 'cue_counts.allowance') }} / repeats.posts, 1) as vote,
        {{ explode('uses.tag_keys') }} as tag_key
    from uses
    inner join cue_counts on uses.checkpoint_key = cue_counts.checkpoint_key and uses.cue_key = cue_counts.cue_key
    left join repeats
        on
            uses.checkpoint_key = repeats.checkpoint_key
            and uses.user_key = repeats.user_key
            and uses.cue_key = repeats.cue_key
),

counts as (
    select
        checkpoint_key,
        cue_key,
        tag_key,
        max(cue_votes) as cue_votes,
        max(rarity) as rarity,
        cast(sum(vote) as float) as votes
    from pairs
    where cue_key <> tag_key
    group by all
    having cast(sum(vote) as float) >= {{ least_share }} * max(pairs.cue_votes)
),

-- The length of each tag's vector of words.
norms as (
    select
        checkpoint_key,
        tag_key,
        sqrt(sum(pow(votes * rarity, 2))) as norm
    from counts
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

personal_tags as (
    select * from cue_counts
    where is_personal and cue_key > 0
),

strongest as (
    select
        counts.*,
        names.tag_key is not null as is_name
    from counts
    anti join personal_tags
        on counts.checkpoint_key = personal_tags.checkpoint_key and counts.tag_key = personal_tags.cue_key
    left join names on counts.cue_key = names.cue_key and counts.tag_key = names.tag_key
    qualify row_number() over (
        partition by counts.checkpoint_key, counts.cue_key
        order by case when names.tag_key is null then -counts.votes else -counts.cue_votes - 1 end, counts.tag_key
    ) <= {{ tags_per_cue }}
)

select
    strongest.checkpoint_key,
    strongest.cue_key,
    strongest.tag_key,
    -- Two more votes without the tag keep a rare cue from seeming certain.
    cast(strongest.votes / (strongest.cue_votes + 2e0) as float) as probability,
    case
        when strongest.cue_key < 0 then cast(strongest.votes * strongest.rarity / norms.norm as float)
    end as affinity,
    strongest.is_name
from strongest
left join norms on strongest.checkpoint_key = norms.checkpoint_key and strongest.tag_key = norms.tag_key
order by strongest.checkpoint_key, strongest.cue_key, strongest.tag_key
