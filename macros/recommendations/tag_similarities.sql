{# Each resource's tags, up to a limit, and how many it has. #}
{% macro tagged_resources(period_counts) %}
{% set most_tags_per_resource = 1000 %}

with tag_counts as (
    select
        resource_key,
        tag_key,
        sum(taggers) as taggers
    from {{ period_counts }}
    where {{ in_slice('resource_key') }}
    group by resource_key, tag_key
)

select
    resource_key,
    tag_key,
    least(count(*) over (partition by resource_key), {{ most_tags_per_resource }}) as resource_tags
from tag_counts
qualify
    row_number() over (partition by resource_key order by taggers desc, tag_key asc) <= {{ most_tags_per_resource }}
{% endmacro %}

{# The cosine and positive PMI of each tag that `is_wanted` with every tag that shares a resource, itself included. #}
{% macro tag_similarities(tagged_resources, is_wanted) %}
with tags as (
    select
        tag_key,
        cast(count(*) as double) as resources
    from {{ tagged_resources }}
    group by tag_key
),

everything as (
    select count(distinct resource_key) as resources from {{ tagged_resources }}
),

pairs as (
    select
        a.tag_key,
        b.tag_key as partner_key,
        count(*) as resources
    from {{ tagged_resources }} as b
    inner join (select * from {{ tagged_resources }} where {{ is_wanted }}) as a on b.resource_key = a.resource_key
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
