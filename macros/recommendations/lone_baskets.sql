{# Tags given one at a time still meet on their resource. One row per such tag of a resource that has several. #}
{% macro lone_baskets(posts) %}
with lone_tags as (
    select
        resource_key,
        {{ element('tag_keys', 1) }} as tag_key,
        case when count(*) = count(user_key) and min(user_key) = max(user_key) then min(user_key) end as user_key,
        max(period_index) as period_index,
        count(*) as uses
    from {{ posts }}
    where {{ size('tag_keys') }} = 1 and {{ in_slice('resource_key') }}
    group by resource_key, {{ element('tag_keys', 1) }}
)

select
    resource_key,
    tag_key,
    user_key,
    max(period_index) over (partition by resource_key) as last_period_index,
    count(*) over (partition by resource_key) as tags,
    row_number() over (partition by resource_key order by uses desc, tag_key asc) as use_rank
from lone_tags
qualify tags > 1
{% endmacro %}

{# How many tags of a post or basket each of its tags meets. #}
{% macro most_partners() %}{{ return(50) }}{% endmacro %}

{# Baskets make most of the meetings in a log that has many. Those in posts are bounded by the horizons. #}
{% macro sliced_by_baskets(model_name) %}
    {{- sliced_by(model_name, 'tag_key', size=50000000, weight='least(tags, ' ~ most_partners() ~ ')') -}}
{% endmacro %}
