{# A cue is something known about the post to come: a word, a given tag or a tag of its resource. #}
{% macro cue_evidence_ctes() %}
{% set resource_cues = 10 %}
placed_words as (
    select
        request_key,
        checkpoint_key,
        requested_at,
        words,
        {{ explode(integers(1, size('words'))) }} as place
    from timed_requests
),

terms as (
    select
        request_key,
        checkpoint_key,
        requested_at,
        {{ element('words', 'place') }} as word,
        true as is_word
    from placed_words
    union
    select
        request_key,
        checkpoint_key,
        requested_at,
        {{ element('words', 'place') }} || {{ element('words', 'place + 1') }} as word,
        false as is_word
    from placed_words
),

known_terms as (
    select
        terms.request_key,
        terms.checkpoint_key,
        case when terms.is_word then words.cue_key end as cue_key,
        case when words.first_used_at < terms.requested_at then words.tag_key end as named_tag_key
    from {{ ref('tagtide', 'srv_words') }} as words
    inner join terms on words.word = terms.word
    where {{ is_among('words.word', 'terms.word', 'terms') }}
),

counted_terms as (
    select
        terms.*,
        coalesce(counts.posts, 0) as word_posts
    from known_terms as terms
    left join cue_counts as counts on terms.checkpoint_key = counts.checkpoint_key and terms.cue_key = counts.cue_key
),

word_links as (
    select
        terms.request_key,
        links.tag_key,
        links.probability,
        links.tag_key = terms.named_tag_key as is_naming
    from ({{ associations_of('known_terms') }}) as links
    inner join known_terms as terms on links.checkpoint_key = terms.checkpoint_key and links.cue_key = terms.cue_key
),

word_tags as (
    select
        request_key,
        tag_key,
        max(is_named) as is_named,
        max(word_posts) as naming_chances,
        max(probability) filter (where is_naming) as naming_rate,
        sum(probability) as summed_word_link,
        max(probability) as best_word_link,
        -sum(ln(1 - probability)) as word_link_hazard
    from (
        select request_key, tag_key, probability, is_naming, 0 as is_named, 0 as word_posts from word_links
        union all
        select request_key, named_tag_key, null, null, 1, word_posts from counted_terms where named_tag_key is not null
    ) as evidence
    group by request_key, tag_key
),

cues as (
    select
        request_key,
        tag_key as cue_key,
        'resource' as kind,
        resource_share / sqrt(sum(resource_share * resource_share) over (partition by request_key)) as weight,
        row_number() over (partition by request_key order by resource_uses desc, tag_key asc)
        <= {{ resource_cues }} as spreads
    from resource_tags
    union all
    select request_key, {{ explode('given_keys') }}, 'given', 1 / nullif(given_tags, 0), true from timed_requests
    union all
    select request_key, tag_key, 'named', naming_rate, true from word_tags where naming_rate > 0
    union all
    select request_key, cue_key, 'word', 1 / sqrt(1 + word_posts), false from counted_terms where cue_key is not null
),

spreading_cues as (
    select
        cues.*,
        asked.checkpoint_key,
        sum(cues.weight) over (partition by cues.request_key, cues.kind) as summed_weight
    from cues
    inner join timed_requests as asked on cues.request_key = asked.request_key
    where cues.spreads
),

linked_tags as (
    select
        cues.request_key,
        links.tag_key,
        sum(links.probability * cues.weight / cues.summed_weight)
        filter (where cues.kind = 'resource') as resource_link,
        sum(links.probability * cues.weight) filter (where cues.kind = 'given') as given_link,
        -sum(ln(1 - links.probability * cues.weight)) filter (where cues.kind = 'named') as named_link_hazard
    from ({{ associations_of('spreading_cues') }}) as links
    inner join spreading_cues as cues on links.checkpoint_key = cues.checkpoint_key and links.cue_key = cues.cue_key
    group by cues.request_key, links.tag_key
)
{% endmacro %}

{% macro associations_of(cues) %}
    select * from {{ ref('tagtide', 'srv_associations') }} as known
    where
        {{ is_among('known.checkpoint_key', cues ~ '.checkpoint_key', cues) }}
        and {{ is_among('known.cue_key', cues ~ '.cue_key', cues) }}
{% endmacro %}
