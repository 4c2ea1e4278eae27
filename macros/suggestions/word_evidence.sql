{# One row per request and distinct term of its heading or text, with the site's votes for it. #}
{% macro request_terms(timed, site_counts) %}
    {%- set heading_mentions = 3 -%}
    {%- set keys = 'request_key, checkpoint_key, requested_at' %}
    with passages as (
        select {{ keys }}, in_heading, case when in_heading then heading else prose end as passage
        from (select *, {{ explode(array_of(['true', 'false'])) }} as in_heading from {{ timed }}) as both_passages
    ),

    terms as (
        select
            {{ keys }},
            term,
            {{ word_key('term') }} as cue_key,
            bool_or(in_heading) as in_heading,
            count(*) filter (where not in_heading) as text_mentions,
            sum(case when in_heading then {{ heading_mentions }} else 1 end) as mentions
        from ({{ terms_of('passages', keys ~ ', in_heading') }}) as mentioned
        group by {{ keys }}, term
    )

    select
        terms.*,
        counts.votes,
        (1 + ln(terms.mentions)) * counts.rarity as tf_idf
    from terms
    left join {{ site_counts }} as counts on terms.checkpoint_key = counts.checkpoint_key and terms.cue_key = counts.cue_key
{% endmacro %}

{# The tags that a request's terms name, or of whose name they hold most. #}
{% macro named_tags(request_terms) %}
    {%- set least_coverage = 0.7 %}
    select
        terms.request_key,
        names.tag_key,
        max(1) filter (where names.kind = 'name' and terms.in_heading) as is_named,
        max(terms.text_mentions) filter (where names.kind = 'name') as text_mentions,
        max(terms.votes) filter (where names.kind = 'name') as naming_chances,
        max(length(names.term)) filter (where names.kind = 'name') as name_length,
        least(coalesce(sum(names.share) filter (where terms.in_heading), 0), 1) as heading_coverage,
        least(sum(names.share), 1) as coverage
    from {{ ref('tagtide', 'srv_tag_terms') }} as names
    inner join {{ request_terms }} as terms on names.term = terms.term
    where names.kind in ('name', 'part') and names.first_used_at < terms.requested_at
    group by terms.request_key, names.tag_key
    having sum(names.share) > {{ least_coverage }}
{% endmacro %}
