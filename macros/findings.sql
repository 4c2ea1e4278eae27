{# Fewer votes than this cannot show a change, and testing them would only raise the bar for the rest. #}
{% macro min_votes() %}10{% endmacro %}

{# Each table of findings comes for tags and for pairs. `subject` is 'tag' or 'pair'. #}

{% macro trends_of(subject) %}
    select
        {{ subject_labels(subject) }},
        found.trend_type,
        case when found.test = 'shift' then found.direction end as direction,
        case when found.test = 'season' then cast(found.first_month_index % 12 + 1 as integer) end as peak_month,
        found.strength,
        found.q_value,
        found.start_value,
        found.end_value,
        found.change,
        found.forecast,
        found.r_squared
    from {{ with_labels(ref('tagtide', 'int_findings'), subject) }} and found.test in ('shift', 'season')
    order by found.strength desc, found.tag_a_key, found.tag_b_key
{% endmacro %}

{% macro bursts_of(subject) %}
    select
        {{ subject_labels(subject) }},
        {{ month_start('found.first_month_index') }} as first_month,
        {{ month_start('found.last_month_index') }} as last_month,
        found.is_ongoing,
        found.strength,
        found.q_value,
        found.votes,
        found.expected_votes
    from {{ with_labels(ref('tagtide', 'int_findings'), subject) }} and found.test = 'burst'
    order by found.strength desc, found.tag_a_key, found.tag_b_key
{% endmacro %}

{% macro changes_of(subject) %}
    with changes as (
        select
            tests.tag_a_key,
            tests.tag_b_key,
            tests.is_pair,
            tests.votes,
            tests.expected_votes,
            findings.direction,
            findings.strength,
            findings.q_value
        from {{ ref('tagtide', 'int_tests') }} as tests
        left join {{ ref('tagtide', 'int_findings') }} as findings
            on tests.tag_a_key = findings.tag_a_key and tests.tag_b_key = findings.tag_b_key and tests.test = findings.test
        where tests.test = 'change'
    )

    select
        {{ subject_labels(subject) }},
        found.direction,
        coalesce(found.strength, 0) as strength,
        found.q_value,
        found.votes / nullif(found.expected_votes, 0) - 1 as growth,
        found.votes,
        found.expected_votes
    from {{ with_labels('changes', subject) }}
{% endmacro %}

{% macro subject_labels(subject) %}{{ 'a.tag as tag_a, b.tag as tag_b' if subject == 'pair' else 'a.tag' }}{% endmacro %}

{% macro with_labels(findings, subject) -%}
    {{ findings }} as found
    inner join {{ ref('tagtide', 'srv_tags') }} as a on found.tag_a_key = a.tag_key
    inner join {{ ref('tagtide', 'srv_tags') }} as b on found.tag_b_key = b.tag_key
    where {{ 'found.is_pair' if subject == 'pair' else 'not found.is_pair' }}
{%- endmacro %}
