{% set features = blend_features() %}
{% set priors = [] %}
{% for prior in features.values() %}
    {% do priors.append('cast(' ~ prior ~ ' as double)') %}
{% endfor %}
{% set matrix = [] %}
{% set conditions = blend_conditions() %}
{% for signal in blend_signals() %}
    {% set row = [] %}
    {% for condition in conditions %}
        {% set is_feature = (signal, condition) in features %}
        {% do row.append(element('fitted', (features | list).index((signal, condition)) + 1) if is_feature else 0) %}
    {% endfor %}
    {% do matrix.append(array_of(row)) %}
{% endfor %}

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
    select fit_logistic_by_period(examples.examples, {{ array_of(priors) }}, last_lesson.lesson) as weights_by_period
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
    {{ array_of(quoted(conditions)) }} as conditions,
    {{ array_of(matrix) }} as weights
from by_lesson
order by lesson
