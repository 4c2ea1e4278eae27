{{ config(materialized='view') }}

select
    spelling,
    tag,
    uses
from {{ ref('srv_spellings') }}
