{{ config(enabled=var('evaluate')) }}

-- Each test's and each user's main tags, as a vector of length 1.
{% set profile_tags = 30 %}

with untested_uses as (
    select
        user_key,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('tagtide', 'srv_user_posts') }}
    where ended_at < (select min(tests.tested_from) from {{ ref('tagtide', 'int_prediction_tests') }} as tests)
),

frequencies as (
    select
        'request' as kind,
        request_key as owner_key,
        tag_key,
        long_term_score as frequency
    from {{ ref('tagtide', 'int_paper_model_scores') }}
    where kappa = {{ var('kappa') }} and long_term_score > 0
    union all
    select
        'user' as kind,
        user_key as owner_key,
        tag_key,
        count(*) as frequency
    from untested_uses
    group by user_key, tag_key
),

main_tags as (
    select * from frequencies
    qualify row_number() over (partition by kind, owner_key order by frequency desc, tag_key asc) <= {{ profile_tags }}
)

select
    kind,
    owner_key,
    tag_key,
    frequency / sqrt(sum(frequency * frequency) over (partition by kind, owner_key)) as weight,
    count_if(kind = 'user') over (partition by tag_key) as users_with_tag
from main_tags
