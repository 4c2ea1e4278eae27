{{ sliced_by('srv_resources', 'resource_key', size=100000) }}

with resources as (
    select * from {{ ref('tagtide', 'srv_resources') }}
    where {{ in_slice('resource_key') }}
),

-- A text is read only if some checkpoint counts it.
counted_resources as (
    select resources.* from resources
    where resources.resource_key in (
        select posts.resource_key
        from {{ ref('tagtide', 'int_posts') }} as posts
        inner join {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
            on posts.ended_at >= checkpoints.sample_from and posts.ended_at < checkpoints.valid_from
        where {{ in_slice('posts.resource_key') }}
    )
),

passages as (
    select
        resource_key,
        'url' as origin,
        cast(null as bigint) as written_at,
        {{ heading_of('resource_id', 'null') }} as passage
    from resources
    where resource_id like '%://%'
    union all
    select
        resource_key,
        'title' as origin,
        titled_at as written_at,
        {{ heading_of("''", 'title') }} as passage
    from {{ ref('tagtide', 'srv_titles') }}
    where {{ in_slice('resource_key') }}
    union all
    select
        resources.resource_key,
        'text' as origin,
        texts.written_at,
        {{ prose_of('texts.text') }} as passage
    from ({{ first_texts('counted_resources') }}) as texts
    inner join resources on texts.resource_id = resources.resource_id
),

terms as (
    {{ terms_of('passages', 'resource_key, origin, written_at') }}
),

names as (
    select
        term,
        min(first_used_at) as first_used_at
    from {{ ref('tagtide', 'srv_tag_terms') }}
    where kind = 'name'
    group by term
),

cues as (
    select
        terms.resource_key,
        terms.origin,
        terms.written_at,
        {{ word_key('terms.term') }} as cue_key
    from terms
    left join names on terms.term = names.term
    -- A phrase counts from when it names a tag.
    where terms.is_word or names.first_used_at <= terms.written_at
)

select
    resource_key,
    min(written_at) filter (where origin = 'title') as titled_at,
    min(written_at) filter (where origin = 'text') as written_at,
    {{ distinct_keys('cue_key', "origin <> 'text'") }} as word_keys,
    {{ distinct_keys('cue_key', "origin = 'url'") }} as url_word_keys,
    {{ distinct_keys('cue_key', "origin = 'text'") }} as text_keys
from cues
group by resource_key
