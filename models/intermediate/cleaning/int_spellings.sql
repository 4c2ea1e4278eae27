-- Names in the user's lists are cleaned with the log's, so that each finds the tag that it would be in the log.
with counts as (
    select
        spelling,
        count(*) as log_rows
    from {{ ref('tagtide', 'stg_taggings') }}
    group by spelling
    {% for list, column in [('stg_tag_aliases', 'alias'), ('stg_tag_aliases', 'tag'), ('stg_tags_ignored', 'tag')] %}
        union all
        select
            {{ column }} as spelling,
            0 as log_rows
        from {{ ref('tagtide', list) }}
    {% endfor %}
),

cleaned as {{ computed_once() }} (
    select
        spelling,
        cast(sum(log_rows) as bigint) as log_rows,
        clean_tag(spelling, '{{ var("cleaning") }}') as clean
    from counts
    group by spelling
)

select
    spelling,
    log_rows,
    clean.form as form,
    -- CNNs shows that cnns is a plural too.
    min(clean.stem) over (partition by clean.form) as stem
from cleaned
