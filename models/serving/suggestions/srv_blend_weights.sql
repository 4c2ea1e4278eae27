{% set names, priors = [], [] %}
{% for feature in blend_features() %}
    {% do names.append("'" ~ feature.signal ~ ' * ' ~ feature.condition ~ "'") %}
    {% do priors.append('cast(' ~ feature.prior ~ ' as double)') %}
{% endfor %}

with examples as (
    select array_agg({{ struct_of(['period', 'example_key', 'is_positive', 'copies', 'features']) }}) as examples
    from {{ ref('int_training_examples') }}
),

fitted as (
    select
        fit_logistic_by_period(
            examples, {{ array_of(priors) }}, (select max(checkpoint_key) from {{ ref('srv_checkpoints') }})
        ) as weights_by_checkpoint
    from examples
)

select
    checkpoints.checkpoint_key,
    {{ array_of(names) }} as features,
    {{ element('fitted.weights_by_checkpoint', 'checkpoints.checkpoint_key + 1') }} as weights
from {{ ref('srv_checkpoints') }} as checkpoints
cross join fitted
order by checkpoints.checkpoint_key
