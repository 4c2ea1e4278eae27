{{ config(enabled=var('evaluate')) }}

with requests as (
    {{ with_texts(ref('tagtide', 'int_prediction_tests')) }}
),

{{ score_steps('requests', 'blend') }},

suggestions as (
    {{ best_suggestions('scores') }}
)

select
    request_key,
    tag_key,
    score
from suggestions
