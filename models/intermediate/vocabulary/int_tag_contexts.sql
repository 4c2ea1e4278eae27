{# These bound the work on a log of any size: only the most used tags are compared, each by a sample of its posts. #}
{% set most_tags = 4000 %}
{% set most_posts = 300 %}
{% set posts_times_rank = 150000 %}
{% set most_tags_per_post = 100 %}

with ranked as (
    select
        tag_key,
        uses,
        row_number() over (order by uses desc, tag_key asc) as use_rank
    from {{ ref('tagtide', 'srv_tags') }}
),

quotas as (
    select
        tag_key,
        least({{ most_posts }}, {{ posts_times_rank }} / cast(use_rank as double)) / uses as chance
    from ranked
    where use_rank <= {{ most_tags }}
),

tag_uses as (
    select
        user_key,
        resource_key,
        tag_keys,
        {{ lot(['resource_key', 'post_number', 'coalesce(user_key, 0)']) }} as lot,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'int_posts') }}
    where {{ size('tag_keys') }} <= {{ most_tags_per_post }}
),

sampled as {{ computed_once() }} (
    select tag_uses.*
    from tag_uses
    inner join quotas on tag_uses.tag_key = quotas.tag_key
    where tag_uses.lot < quotas.chance
),

contexts as (
    select
        tag_key,
        {{ context_kind('partners') }} as kind,
        {{ explode('tag_keys') }} as context_key
    from sampled
    union all
    select
        sampled.tag_key,
        {{ context_kind('title_words') }} as kind,
        {{ explode('words.word_keys') }} as context_key
    from sampled
    inner join {{ ref('tagtide', 'int_resource_words') }} as words on sampled.resource_key = words.resource_key
    union all
    select
        tag_key,
        {{ context_kind('resources') }} as kind,
        resource_key as context_key
    from sampled
    union all
    select
        tag_key,
        {{ context_kind('users') }} as kind,
        user_key as context_key
    from sampled
    where user_key is not null
)

-- A tag is among its own partners, which counts its sampled posts.
select
    tag_key,
    kind,
    context_key,
    cast(count(*) as integer) as posts
from contexts
group by all
