-- Each checkpoint learns from a sample of the posts since the one before, replayed as the requests they once were.
{% set most_per_checkpoint = 400 %}
{% set least_per_checkpoint = 25 %}
{# Words bring many more weights to learn. #}
{% set least_with_words = 100 %}
{% set sampled_share = 0.2 %}
{# So that one person's bulk import cannot retrain the blend. #}
{% set most_from_one_user = 0.25 %}

with posts as (
    select
        posts.checkpoint_key,
        posts.user_key,
        posts.resource_key,
        resources.resource_id,
        posts.posted_at,
        posts.tag_keys,
        {{ size('posts.cue_keys') }} > {{ size('posts.tag_keys') }} as has_words,
        md5(concat_ws(' ', users.user_id, resources.resource_id, posts.posted_at)) as draw
    from {{ ref('tagtide', 'int_checkpoint_posts') }} as posts
    inner join {{ ref('tagtide', 'srv_resources') }} as resources on posts.resource_key = resources.resource_key
    left join {{ ref('tagtide', 'srv_users') }} as users on posts.user_key = users.user_key
    where posts.is_new
),

with_quotas as (
    select
        *,
        least(
            greatest(
                count(*) over (partition by checkpoint_key) * {{ sampled_share }},
                max(case when has_words then {{ least_with_words }} else {{ least_per_checkpoint }} end)
                    over (partition by checkpoint_key)
            ),
            {{ most_per_checkpoint }}
        ) as quota
    from posts
    qualify
        user_key is null
        or row_number() over (partition by checkpoint_key, user_key order by draw) <= quota * {{ most_from_one_user }}
),

sampled as (
    select
        *,
        -- By three digits of the draw: one in sixteen hides its resource, as user_predictions must, three start with
        -- some tags given, and four come before their text is written.
        substr(draw, 30, 1) = '0' as hides_resource,
        substr(draw, 31, 1) < '3' as gives_tags,
        substr(draw, 32, 1) > '3' as shows_text
    from with_quotas
    qualify row_number() over (partition by checkpoint_key order by draw) <= quota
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
    cast(row_number() over (order by sampled.checkpoint_key, sampled.draw) as integer) as request_key,
    sampled.checkpoint_key as period,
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
