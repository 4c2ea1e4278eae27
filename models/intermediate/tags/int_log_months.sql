{{ config(materialized='view') }}

select
    month_index,
    cast(sum(uses) as bigint) as uses
from {{ ref('tagtide', 'int_log_dates') }}
group by month_index
