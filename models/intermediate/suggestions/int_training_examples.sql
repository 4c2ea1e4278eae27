{{ sliced_by('int_training_requests', 'request_key', size=2500) }}

{% set features = [] %}
{% for signal, condition in blend_features() %}
    {% do features.append('cast(' ~ signal ~ '_signal * ' ~ condition ~ '_condition as float)') %}
{% endfor %}

with sampled as (
    select * from {{ ref('tagtide', 'int_training_requests') }}
    where {{ in_slice('request_key') }}
),

requests as (
    {{ with_texts('sampled', is_shown='replayed.shows_text') }}
),

{{ candidate_steps('requests') }},

with_strengths as (
    select
        candidates.*,
        requests.period,
        array_contains(requests.tag_keys, candidates.tag_key) as is_positive,
        cast(
            candidates.slow_decay + candidates.fast_decay + candidates.resource_share + candidates.resource_link
            + candidates.given_link + candidates.best_heading_link + candidates.word_cosine + candidates.naming_rate
            + candidates.is_named + sign(candidates.text_mentions) / 4 + candidates.site_share as float
        ) as strength
    from candidates
    inner join requests on candidates.request_key = requests.request_key
),

-- Most candidates are plainly wrong, so one of them stands in for several.
with_copies as (
    select
        *,
        case when is_positive or strength >= 0.3 then 1 when strength >= 0.08 then 4 else 16 end as copies,
        -- A tag's key depends on later tags, but the keys' order does not.
        row_number() over (partition by request_key order by tag_key) as place
    from with_strengths
),

factors as (
    select
        with_copies.request_key,
        with_copies.period,
        with_copies.tag_key,
        with_copies.is_positive,
        {% for name, value in blend_signals().items() %}
            {{ value }} as {{ name }}_signal,
        {% endfor %}
        {% for name, value in blend_conditions().items() %}
            {{ value }} as {{ name }}_condition,
        {% endfor %}
        with_copies.copies
    from with_copies
    inner join situations on with_copies.request_key = situations.request_key
    where (with_copies.place + with_copies.request_key) % with_copies.copies = 0
)

select
    period,
    request_key * 4294967296 + tag_key as example_key,
    is_positive,
    copies,
    {{ array_of(features) }} as features
from factors
