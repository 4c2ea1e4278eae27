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

last_checkpoint as (
    select max(checkpoint_key) as last_period from {{ ref('tagtide', 'srv_checkpoints') }}
),

fit as (
    select
        fit_logistic_by_period(
            examples.examples, {{ array_of(priors) }}, last_checkpoint.last_period
        ) as weights_by_period
    from examples
    cross join last_checkpoint
),

by_checkpoint as (
    select
        checkpoints.checkpoint_key,
        {{ element('fit.weights_by_period', 'checkpoints.checkpoint_key + 1') }} as fitted
    from {{ ref('tagtide', 'srv_checkpoints') }} as checkpoints
    cross join fit
)

select
    checkpoint_key,
    {{ array_of(quoted(blend_signals())) }} as signals,
    {{ array_of(quoted(conditions)) }} as conditions,
    {{ array_of(matrix) }} as weights
from by_checkpoint
order by checkpoint_key
