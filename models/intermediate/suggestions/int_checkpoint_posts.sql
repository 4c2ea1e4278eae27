select
    checkpoints.checkpoint_key,
    posts.post_key,
    posts.user_key,
    posts.resource_key,
    posts.posted_at,
    posts.tag_keys,
    {{ chained(['posts.tag_keys', word_keys_by('words', 'posts.ended_at')]) }} as cue_keys,
    posts.ended_at >= checkpoints.recent_from as is_recent,
    posts.ended_at >= checkpoints.previous_from as is_new
from {{ ref('tagtide', 'int_posts') }} as posts
inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
    on posts.ended_at >= checkpoints.window_from and posts.ended_at < checkpoints.valid_from
left join {{ ref('tagtide', 'int_resource_words') }} as words on posts.resource_key = words.resource_key
order by checkpoints.checkpoint_key
