{{ config(meta={'slices': {'model': 'int_training_requests', 'key': 'request_key', 'size': 4000}}) }}

{% set features = [] %}
{% for feature in blend_features() %}
    {% do features.append('cast(' ~ feature.signal ~ '_signal * ' ~ feature.condition ~ '_condition as float)') %}
{% endfor %}

with requests as (
    select * from {{ ref('int_training_requests') }}
    where {{ in_slice('request_key') }}
),

{{ candidate_ctes(reach_of('blend')) }},

placed as (
    select
        candidates.*,
        requests.period,
        array_contains(requests.tag_keys, candidates.tag_key) as is_positive,
        row_number() over (
            partition by candidates.request_key
            order by
                cast(
                    candidates.slow_decay + candidates.fast_decay + candidates.resource_share + candidates.given_link
                    + candidates.best_word_link + candidates.is_named + candidates.site_share as float
                ) desc,
                candidates.tag_key asc
        ) as place
    from candidates
    inner join requests on candidates.request_key = requests.request_key
),

-- Most candidates are plainly wrong, so one of them stands in for several.
with_copies as (
    select
        *,
        case when is_positive or place <= 16 then 1 when place <= 64 then 4 else 16 end as copies
    from placed
),

factors as (
    select
        request_key,
        period,
        place,
        is_positive,
        {% for name, value in blend_signals().items() %}
            {{ value }} as {{ name }}_signal,
        {% endfor %}
        {% for name, value in blend_conditions().items() %}
            {{ value }} as {{ name }}_condition,
        {% endfor %}
        copies
    from with_copies
    inner join situations using (request_key)
    where (place + request_key) % copies = 0
)

select
    period,
    request_key * 4294967296 + place as example_key,
    is_positive,
    copies,
    {{ array_of(features) }} as features
from factors
