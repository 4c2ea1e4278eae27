{# A cue is something known about the post to come: a tag of its resource, a given tag or a term. #}
{% macro request_cues(timed, resource_tags, request_terms) %}
    {%- set linked_resource_tags = 10 %}
    select
        request_key,
        checkpoint_key,
        tag_key as cue_key,
        'resource' as kind,
        resource_share / sqrt(sum(resource_share * resource_share) over (partition by request_key)) as weight,
        case
            when
                row_number() over (partition by request_key order by resource_share desc, tag_key asc)
                <= {{ linked_resource_tags }}
                then resource_share
        end as link_weight
    from {{ resource_tags }}
    union all
    select request_key, checkpoint_key, {{ explode('given_keys') }}, 'given', 1 / nullif(given_tags, 0), 1 from {{ timed }}
    union all
    select request_key, checkpoint_key, cue_key, case when in_heading then 'heading' else 'text' end, 1 / sqrt(1 + votes), tf_idf
    from {{ request_terms }}
    where votes is not null
{% endmacro %}

{# The tags that the site has posted with a request's cues. Each link is a weighted mean of P(tag | cue). #}
{% macro linked_tags(request_cues) %}
    {%- set is_word = "cues.cue_key < 0" %}
    with cues as (
        select
            *,
            link_weight / sum(link_weight) over same_sort as part,
            link_weight / sqrt(sum(link_weight * link_weight) over same_sort) as coordinate
        from {{ request_cues }}
        where link_weight is not null
        window same_sort as (partition by request_key, cue_key < 0, kind = 'given')
    )

    select
        cues.request_key,
        links.tag_key,
        sum(links.probability * cues.part) filter (where cues.kind = 'resource') as resource_link,
        sum(links.probability * cues.part) filter (where cues.kind = 'given') as given_link,
        sum(links.probability * cues.part) filter (where cues.kind = 'heading') as heading_link,
        max(links.probability) filter (where cues.kind = 'heading') as best_heading_link,
        -sum(ln(1 - links.probability)) filter (where cues.kind = 'heading') as heading_hazard,
        sum(links.probability * cues.part) filter (where {{ is_word }}) as word_link,
        sum(links.probability * links.probability * cues.coordinate) filter (where {{ is_word }}) as word_votes,
        sum(links.affinity * cues.coordinate) as word_cosine,
        max(links.probability) filter (where links.is_name) as naming_rate
    from {{ ref('tagtide', 'srv_associations') }} as links
    inner join cues on links.checkpoint_key = cues.checkpoint_key and links.cue_key = cues.cue_key
    where {{ is_among('links.checkpoint_key', 'cues.checkpoint_key', 'cues') }}
    group by cues.request_key, links.tag_key
{% endmacro %}
