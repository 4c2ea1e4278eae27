with resource_words as (
    select distinct {{ explode(resource_words('resources.resource_id', 'titles.title')) }} as word
    from {{ ref('tagtide', 'srv_resources') }} as resources
    left join {{ ref('tagtide', 'srv_titles') }} as titles on resources.resource_key = titles.resource_key
),

first_uses as (
    select
        tag_key,
        min(tagged_at) as first_used_at
    from {{ ref('tagtide', 'int_tag_uses') }}
    group by tag_key
),

spellings as (
    select
        tag_key,
        lower_spelling,
        {{ words_of('spelling') }} as words
    from {{ ref('tagtide', 'srv_spellings') }}
),

-- A tag of two words is named by the two run together.
tag_names as (
    select
        spellings.tag_key,
        spellings.lower_spelling,
        first_uses.first_used_at,
        concat_ws('', {{ element('spellings.words', 1) }}, {{ element('spellings.words', 2) }}) as word
    from spellings
    inner join first_uses on spellings.tag_key = first_uses.tag_key
    where {{ size('spellings.words') }} in (1, 2)
),

named_tags as (
    select * from tag_names
    qualify
        row_number() over (partition by word order by word = lower_spelling desc, first_used_at asc, tag_key asc) = 1
),

words as (
    select
        coalesce(resource_words.word, named_tags.word) as word,
        named_tags.tag_key,
        named_tags.first_used_at
    from resource_words
    full join named_tags on resource_words.word = named_tags.word
)

select
    word,
    cast(-row_number() over (order by word) as integer) as cue_key,
    tag_key,
    first_used_at
from words
order by word
