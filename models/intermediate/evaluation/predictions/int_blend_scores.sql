{{ config(enabled=var('evaluate')) }}

with requests as (
    select * from {{ ref('tagtide', 'int_prediction_tests') }}
),

{{ suggestion_ctes('blend') }}

select
    request_key,
    tag_key,
    score
from suggestions
