with posts as (
    select
        checkpoints.checkpoint_key,
        posts.user_key,
        posts.resource_key,
        posts.posted_at,
        posts.ended_at,
        posts.tag_keys,
        {{ word_keys_by('words', 'posts.ended_at') }} as word_keys,
        case
            when posts.ended_at >= greatest(checkpoints.sample_from, words.written_at) then words.text_keys
        end as text_keys,
        posts.ended_at >= checkpoints.recent_from as is_recent,
        posts.ended_at >= checkpoints.previous_from as is_new
    from {{ ref('tagtide', 'int_posts') }} as posts
    inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
        on posts.ended_at >= checkpoints.window_from and posts.ended_at < checkpoints.valid_from
    left join {{ ref('tagtide', 'int_resource_words') }} as words on posts.resource_key = words.resource_key
)

select
    checkpoint_key,
    user_key,
    resource_key,
    posted_at,
    ended_at,
    tag_keys,
    case
        when text_keys is null then {{ chained(['tag_keys', 'word_keys']) }}
        else array_distinct({{ chained(['tag_keys', 'word_keys', 'text_keys']) }})
    end as cue_keys,
    text_keys is not null as has_text,
    is_recent,
    is_new
from posts
order by checkpoint_key
