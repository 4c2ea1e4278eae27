{{ sliced_by('srv_resources', 'resource_key', size=500000) }}

with resources as (
    select
        resources.resource_key,
        titles.titled_at,
        {{ resource_words('resources.resource_id', 'titles.title') }} as words,
        {{ resource_words('resources.resource_id', 'null') }} as url_words
    from {{ ref('tagtide', 'srv_resources') }} as resources
    left join {{ ref('tagtide', 'srv_titles') }} as titles on resources.resource_key = titles.resource_key
    where {{ in_slice('resources.resource_key') }}
),

one_word_a_row as (
    select
        resource_key,
        titled_at,
        url_words,
        {{ explode('array_distinct(words)') }} as word
    from resources
)

select
    used.resource_key,
    used.titled_at,
    {{ sorted('array_agg(words.cue_key)') }} as word_keys,
    {{ sorted('array_agg(words.cue_key) filter (where array_contains(used.url_words, used.word))') }} as url_word_keys
from one_word_a_row as used
inner join {{ ref('tagtide', 'srv_words') }} as words on used.word = words.word
group by all
