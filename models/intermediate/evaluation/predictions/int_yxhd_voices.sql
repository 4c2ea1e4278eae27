{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_yxhd_profiles', 'owner_key', size=10000000, weight="if(kind = 'request', users_with_tag, 0)") }}

-- Whose estimates count for each test: its user's, and those of the users whose tag profiles are most alike.
{% set own_weight = 0.7 %}
{% set similar_users = 10 %}

with requests as (
    select * from {{ ref('tagtide', 'int_prediction_tests') }}
    where {{ in_slice('request_key') }}
),

own as (
    select
        requests.request_key,
        requests.user_key,
        profiles.tag_key,
        profiles.weight
    from {{ ref('tagtide', 'int_yxhd_profiles') }} as profiles
    inner join requests on profiles.owner_key = requests.request_key
    where profiles.kind = 'request'
),

cosines as (
    select
        own.request_key,
        others.owner_key as user_key,
        cast(sum(own.weight * others.weight) as float) as cosine
    from {{ ref('tagtide', 'int_yxhd_profiles') }} as others
    inner join own on others.tag_key = own.tag_key
    where others.kind = 'user' and others.owner_key <> own.user_key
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
