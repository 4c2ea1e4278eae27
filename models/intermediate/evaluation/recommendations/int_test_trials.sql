with queries as (
    select
        protocol,
        query_key,
        count(*) filter (where is_given) as given_tags,
        count(*) filter (where not is_given) as relevant_tags
    from {{ ref('int_test_tags') }}
    group by protocol, query_key
)

select
    cast(row_number() over (order by recommenders.recommender_key, queries.query_key) as integer) as trial_key,
    recommenders.recommender_key,
    queries.*
from queries
cross join {{ ref('int_recommenders') }} as recommenders
