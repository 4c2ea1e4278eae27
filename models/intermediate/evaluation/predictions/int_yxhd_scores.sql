{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_prediction_tests', 'request_key', size=250) }}

-- P(t | u) · Π P(w | t, u). A floor under each word's factor keeps one unseen word from ruling a tag out.
{% set word_floor = 0.01 %}

with tests as (
    select
        tests.request_key,
        tests.resource_key,
        tests.given_keys,
        tests.requested_at,
        {{ word_keys_by('words', 'tests.requested_at') }} as word_keys
    from {{ ref('tagtide', 'int_prediction_tests') }} as tests
    left join {{ ref('tagtide', 'int_resource_words') }} as words on tests.resource_key = words.resource_key
    where {{ in_slice('tests.request_key') }}
),

-- Each voice asks for its own user's history.
timed_requests as (
    select
        tests.request_key as test_key,
        tests.resource_key,
        tests.given_keys,
        tests.requested_at,
        0 as checkpoint_key,
        tests.word_keys as test_word_keys,
        voices.user_key,
        voices.weight,
        voices.request_key * 4294967296 + voices.user_key as request_key
    from tests
    inner join {{ ref('tagtide', 'int_yxhd_voices') }} as voices on tests.request_key = voices.request_key
),

blocks as (
    {{ last_blocks('timed_requests', ref('tagtide', 'srv_user_posts'), 'user_key', 'posted_at') }}
),

posts as (
    select
        asked.request_key,
        posts.word_keys,
        {{ tags_so_far() }} as tag_keys
    from {{ latest_user_posts('blocks', reach_of('yxhd').user_posts) }}
),

uses as (
    select
        voices.test_key,
        voices.user_key,
        voices.weight,
        array_intersect(posts.word_keys, voices.test_word_keys) as shared_word_keys,
        {{ explode('posts.tag_keys') }} as tag_key
    from posts
    inner join timed_requests as voices on posts.request_key = voices.request_key
),

voice_tags as (
    select
        test_key,
        tag_key,
        weight * count(*) / sum(count(*)) over (partition by test_key, user_key) as tag_probability,
        weight / count(*) as probability_per_word,
        flatten(array_agg(shared_word_keys)) as shared_word_keys
    from uses
    group by test_key, user_key, weight, tag_key
),

word_uses as (
    select
        test_key,
        tag_key,
        probability_per_word,
        {{ explode('shared_word_keys') }} as word_key
    from voice_tags
),

word_factors as (
    select
        test_key,
        tag_key,
        word_key,
        -- Over the floor, so that a word never seen with the tag needs no row.
        1 + sum(probability_per_word) / {{ word_floor }} as factor
    from word_uses
    group by all
),

factors as (
    select
        test_key,
        tag_key,
        sum(tag_probability) as factor
    from voice_tags
    group by all
    union all
    select
        test_key,
        tag_key,
        factor
    from word_factors
)

select
    test_key as request_key,
    tag_key,
    sum(ln(factor)) as log_score
from factors
group by all
