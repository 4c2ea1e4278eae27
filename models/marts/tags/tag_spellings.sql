{{ config(materialized='view') }}

select
    spelling,
    tag,
    uses
from {{ ref('tagtide', 'srv_spellings') }}
where uses > 0
