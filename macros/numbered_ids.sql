{# Keys follow the ids' order as text, so that they depend neither on row order nor on the file's column types. #}
{% macro numbered_ids(taggings, kind) %}
select
    cast(row_number() over (order by cast({{ kind }}_id as string)) as integer) as {{ kind }}_key,
    {{ kind }}_id,
    count(*) as log_rows
from {{ taggings }}
where {{ kind }}_id is not null
group by {{ kind }}_id
{% endmacro %}
