with tested as (
    select
        subjects.family,
        subjects.tag_a_key,
        subjects.tag_b_key,
        significance_tests(subjects.subject, timeline.timeline, cast({{ var('false_discovery_rate') }} as double))
            as results
    from {{ ref('tagtide', 'int_subjects') }} as subjects
    cross join {{ ref('tagtide', 'int_timeline') }} as timeline
),

results as (
    select
        family,
        tag_a_key,
        tag_b_key,
        {{ explode('results') }} as result
    from tested
)

select
    family,
    tag_a_key,
    tag_b_key,
    tag_a_key < tag_b_key as is_pair,
    result.*
from results
