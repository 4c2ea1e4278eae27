-- Whose estimates count for each test: its user's, and those of the users whose tag profiles are most alike.
{% set own_weight = 0.7 %}
{% set similar_users = 10 %}
{% set profile_tags = 30 %}

with requests as (
    select * from {{ ref('int_prediction_tests') }}
),

untested_uses as (
    select
        user_key,
        {{ explode('tag_keys') }} as tag_key
    from {{ ref('srv_user_posts') }}
    where ended_at < (select min(requests.tested_from) from requests)
),

frequencies as (
    select
        'request' as kind,
        request_key as owner_key,
        tag_key,
        long_term_score as frequency
    from {{ ref('int_paper_model_scores') }}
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
),

profiles as (
    select
        kind,
        owner_key,
        tag_key,
        frequency / sqrt(sum(frequency * frequency) over (partition by kind, owner_key)) as weight
    from main_tags
),

cosines as (
    select
        requests.request_key,
        others.owner_key as user_key,
        cast(sum(own.weight * others.weight) as float) as cosine
    from requests
    inner join profiles as own on requests.request_key = own.owner_key and own.kind = 'request'
    inner join profiles as others on own.tag_key = others.tag_key and others.kind = 'user'
    where requests.user_key <> others.owner_key
    group by all
),

nearest as (
    select * from cosines
    qualify row_number() over (partition by request_key order by cosine desc, user_key asc) <= {{ similar_users }}
)

select
    request_key,
    user_key,
    {{ 1 - own_weight }} * cosine / sum(cosine) over (partition by request_key) as weight
from nearest
union all
select
    request_key,
    user_key,
    {{ own_weight }} as weight
from requests
