-- The blend learns from a sample of posts, replayed as the requests they once were, in lessons of a few dozen.
-- Whether a post is drawn, and which lesson it falls in, depends on no later post.
{% set sampled_share = 0.2 %}
{% set most_per_checkpoint = 400 %}
{% set least_per_checkpoint = 25 %}
{# Words bring many more weights to learn. #}
{% set least_with_words = 200 %}
{% set lesson_posts = 32 %}
{# So that one person's bulk import cannot retrain the blend. #}
{% set most_from_one_user = 8 %}
{# A checkpoint that expects this many posts may not count them all, so its lessons wait for it. #}
{% set busy_checkpoint = 50000 %}

with posts as (
    select
        posts.checkpoint_key,
        posts.user_key,
        posts.resource_key,
        resources.resource_id,
        posts.posted_at,
        posts.ended_at,
        checkpoints.valid_from as checkpoint_from,
        checkpoints.expected_posts,
        posts.tag_keys,
        if(
            {{ size('posts.cue_keys') }} > {{ size('posts.tag_keys') }},
            {{ least_with_words }}, {{ least_per_checkpoint }}
        ) as least_posts,
        md5(concat_ws(' ', users.user_id, resources.resource_id, posts.posted_at)) as draw
    from {{ ref('tagtide', 'int_checkpoint_posts') }} as posts
    inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
        on posts.checkpoint_key = checkpoints.checkpoint_key
    inner join {{ ref('tagtide', 'srv_resources') }} as resources on posts.resource_key = resources.resource_key
    left join {{ ref('tagtide', 'srv_users') }} as users on posts.user_key = users.user_key
    where posts.is_new
),

drawn as (
    select
        *,
        floor((rank() over (partition by checkpoint_key order by ended_at) - 1) / {{ lesson_posts }}) as part
    from posts
    where
        {{ from_hex('left(draw, 8)') }} / pow(16, 8) * expected_posts
        < least(greatest(expected_posts * {{ sampled_share }}, least_posts), {{ most_per_checkpoint }})
),

-- A lesson is learned as soon as it is full, and at the latest by its checkpoint.
timed as (
    select
        *,
        case
            when
                expected_posts < {{ busy_checkpoint }}
                and count(*) over (partition by checkpoint_key order by part) >= (part + 1) * {{ lesson_posts }}
                then max(ended_at) over (partition by checkpoint_key, part) + 1
            else checkpoint_from
        end as learned_at,
        count(*) over (partition by checkpoint_key, part) as part_posts
    from drawn
    qualify
        row_number() over (partition by checkpoint_key order by ended_at, draw) <= {{ 2 * most_per_checkpoint }}
        and (
            user_key is null
            or row_number() over (partition by checkpoint_key, part, user_key order by draw)
            <= {{ most_from_one_user }} * greatest(part_posts / {{ lesson_posts }}, 1)
        )
),

sampled as (
    select
        *,
        -- By three digits of the draw: one in sixteen hides its resource, as user_predictions must, three start with
        -- some tags given, and four come before their text is written.
        substr(draw, 30, 1) = '0' as hides_resource,
        substr(draw, 31, 1) < '3' as gives_tags,
        substr(draw, 32, 1) > '3' as shows_text
    from timed
),

sampled_tags as (
    select
        draw,
        {{ size('tag_keys') }} as post_tags,
        {{ explode('tag_keys') }} as tag_key
    from sampled
    where gives_tags
),

given_tags as (
    select
        sampled_tags.draw,
        sampled_tags.tag_key
    from sampled_tags
    inner join {{ ref('tagtide', 'srv_tags') }} as tags on sampled_tags.tag_key = tags.tag_key
    qualify
        row_number() over (partition by sampled_tags.draw order by md5(sampled_tags.draw || tags.stem))
        <= sampled_tags.post_tags / 2
),

givens as (
    select
        draw,
        {{ sorted('array_agg(tag_key)') }} as given_keys
    from given_tags
    group by draw
)

select
    cast(row_number() over (order by sampled.learned_at, sampled.draw) as integer) as request_key,
    cast(dense_rank() over (order by sampled.learned_at) as integer) as period,
    sampled.learned_at,
    sampled.user_key,
    case when not sampled.hides_resource then sampled.resource_key end as resource_key,
    case when not sampled.hides_resource then sampled.resource_id end as resource_id,
    sampled.posted_at as requested_at,
    case when not sampled.hides_resource then titles.title end as title,
    sampled.shows_text,
    givens.given_keys,
    10 as list_length,
    sampled.tag_keys
from sampled
left join givens on sampled.draw = givens.draw
left join {{ ref('tagtide', 'srv_titles') }} as titles
    on sampled.resource_key = titles.resource_key and sampled.posted_at >= titles.titled_at
