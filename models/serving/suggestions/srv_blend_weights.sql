with examples as (
    select array_agg({{ struct_of(['period', 'example_key', 'is_positive', 'copies', 'features']) }}) as examples
    from {{ ref('tagtide', 'int_training_examples') }}
),

lessons as (
    select distinct
        period as lesson,
        learned_at as valid_from
    from {{ ref('tagtide', 'int_training_requests') }}
    union all
    select
        0 as lesson,
        min(valid_from) as valid_from
    from {{ ref('tagtide', 'srv_checkpoints') }}
),

last_lesson as (
    select max(lesson) as lesson from lessons
),

fit as (
    select fit_logistic_by_period(examples.examples, {{ prior_weights() }}, last_lesson.lesson) as weights_by_period
    from examples
    cross join last_lesson
),

by_lesson as (
    select
        lessons.*,
        {{ element('fit.weights_by_period', 'lessons.lesson + 1') }} as fitted
    from lessons
    cross join fit
)

select
    lesson,
    valid_from,
    coalesce(lead(valid_from) over (order by lesson), {{ far_seconds() }}) as valid_until,
    {{ array_of(quoted(blend_signals())) }} as signals,
    {{ array_of(quoted(blend_conditions())) }} as conditions,
    {{ weight_matrix('fitted') }} as weights
from by_lesson
order by lesson
