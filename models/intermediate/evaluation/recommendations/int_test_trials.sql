{{ config(enabled=var('evaluate')) }}

with queries as (
    select
        protocol,
        query_key,
        count(*) filter (where is_given) as given_tags,
        {{ break_even_rank('count(*) filter (where not is_given)') }} as break_even_rank
    from {{ ref('tagtide', 'int_test_tags') }}
    group by protocol, query_key
)

select
    cast(row_number() over (order by recommenders.recommender_key, queries.query_key) as integer) as trial_key,
    recommenders.*,
    queries.*
from queries
cross join {{ ref('tagtide', 'int_recommenders') }} as recommenders
