with first_uses as (
    select
        tag_key,
        min(tagged_at) as first_used_at
    from {{ ref('tagtide', 'int_tag_uses') }}
    group by tag_key
),

spellings as (
    select
        tag_key,
        {{ with_plain_spaces('lower_spelling') }} as typed,
        {{ stems_of('spelling') }} as stems
    from {{ ref('tagtide', 'srv_spellings') }}
),

names as (
    select
        tag_key,
        stems,
        {{ run_together('stems') }} as name
    from spellings
    where {{ size('stems') }} between 1 and {{ longest_phrase() }}
),

parts as (
    select
        tag_key,
        name,
        {{ explode('stems') }} as part
    from names
    where {{ size('stems') }} > 1
),

terms as (
    select
        'spelling' as kind,
        typed as term,
        tag_key,
        1 as share
    from spellings
    union all
    select
        'name' as kind,
        name as term,
        tag_key,
        1 as share
    from names
    union all
    select
        'part' as kind,
        part as term,
        tag_key,
        length(part) / length(name) as share
    from parts
)

select
    terms.kind,
    terms.term,
    terms.tag_key,
    cast(max(terms.share) as float) as share,
    first_uses.first_used_at
from terms
inner join first_uses on terms.tag_key = first_uses.tag_key
group by all
order by terms.kind, terms.term, terms.tag_key
