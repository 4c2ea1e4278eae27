{{ config(materialized='view') }}

{# A word that two names share is worth this part of a post, so it only decides where posts are scarce. #}
{% set word_weight = 0.25 %}
{% set shortest_word = 3 %}
{% set most_tags_per_word = 20 %}

with links as (
    select * from {{ ref('tagtide', 'int_topic_links') }}
),

linked_tags as (
    select {{ explode(array_of(['tag_a_key', 'tag_b_key'])) }} as tag_key from links
),

words as (
    select
        tags.tag_key,
        {{ explode(words_of('tags.tag')) }} as word
    from {{ ref('tagtide', 'srv_tags') }} as tags
    semi join linked_tags on tags.tag_key = linked_tags.tag_key
),

telling_words as (
    select
        tag_key,
        word,
        count(*) over (partition by word) - 1 as other_tags
    from words
    where length(word) >= {{ shortest_word }}
    group by tag_key, word
    qualify count(*) over (partition by word) <= {{ most_tags_per_word }}
),

namesakes as (
    select
        a.tag_key as tag_a_key,
        b.tag_key as tag_b_key,
        round(sum({{ word_weight }} / cast(a.other_tags as double)), 9) as likeness
    from telling_words as a
    inner join telling_words as b on a.word = b.word and a.tag_key < b.tag_key
    group by all
)

select
    coalesce(links.tag_a_key, namesakes.tag_a_key) as tag_a_key,
    coalesce(links.tag_b_key, namesakes.tag_b_key) as tag_b_key,
    coalesce(links.people, 0) as people,
    coalesce(links.weight, 0) as weight,
    coalesce(namesakes.likeness, 0) as likeness
from links
full join namesakes on links.tag_a_key = namesakes.tag_a_key and links.tag_b_key = namesakes.tag_b_key
