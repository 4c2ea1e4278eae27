{{ sliced_by('srv_checkpoints', 'checkpoint_key', size=100000, weight='window_posts') }}

{% set tags_per_cue = 20 %}
-- A longer post says little about any one pair, and has very many.
{% set most_tags_per_post = 40 %}

with cues as (
    select
        checkpoint_key,
        tag_keys,
        {{ explode('cue_keys') }} as cue_key
    from {{ ref('tagtide', 'int_checkpoint_posts') }}
    where {{ in_slice('checkpoint_key') }} and {{ size('tag_keys') }} <= {{ most_tags_per_post }}
),

pairs as (
    select
        cues.checkpoint_key,
        cues.cue_key,
        cue_counts.posts as cue_posts,
        {{ explode('cues.tag_keys') }} as tag_key
    from cues
    inner join {{ ref('tagtide', 'srv_cue_counts') }} as cue_counts
        on cues.checkpoint_key = cue_counts.checkpoint_key and cues.cue_key = cue_counts.cue_key
),

counts as (
    select
        checkpoint_key,
        cue_key,
        cue_posts,
        tag_key,
        cast(count(*) as integer) as posts
    from pairs
    where cue_key <> tag_key
    group by all
),

strongest as (
    select * from counts
    qualify
        row_number() over (partition by checkpoint_key, cue_key order by posts desc, tag_key asc) <= {{ tags_per_cue }}
)

select
    checkpoint_key,
    cue_key,
    tag_key,
    -- Two more posts without the tag keep a rare cue from seeming certain.
    cast(posts / (cue_posts + 2) as float) as probability
from strongest
order by checkpoint_key, cue_key, tag_key
