{# The cosine and positive PMI of every two tags that share a resource. #}
{% macro tag_similarities(period_counts) %}
{% set most_tags_per_resource = 1000 %}

with tag_counts as (
    select
        resource_key,
        tag_key,
        sum(taggers) as taggers
    from {{ period_counts }}
    group by resource_key, tag_key
),

resource_tags as (
    select
        resource_key,
        tag_key
    from tag_counts
    qualify
        row_number() over (partition by resource_key order by taggers desc, tag_key asc)
        <= {{ most_tags_per_resource }}
),

tags as (
    select
        tag_key,
        cast(count(*) as double) as resources
    from resource_tags
    group by tag_key
),

everything as (
    select count(distinct resource_key) as resources from resource_tags
),

-- Includes each tag with itself.
pairs as (
    select
        a.tag_key,
        b.tag_key as partner_key,
        count(*) as resources
    from resource_tags as a
    inner join resource_tags as b on a.resource_key = b.resource_key
    group by all
)

select
    pairs.tag_key,
    pairs.partner_key,
    pairs.resources / sqrt(a.resources * b.resources) as cosine,
    greatest(ln(everything.resources * pairs.resources / (a.resources * b.resources)), 0) as pmi
from pairs
inner join tags as a on pairs.tag_key = a.tag_key
inner join tags as b on pairs.partner_key = b.tag_key
cross join everything
{% endmacro %}
