{# Fewer votes than this cannot show a change, and testing them would only raise the bar for the rest. #}
{% macro min_votes(family) %}{{ 10 if family == 'pair' else 5 }}{% endmacro %}

{# A move of under a tenth may be sure, but nobody would quote it. #}
{% macro is_above(high, low) %}round({{ high }} - 1.1 * {{ low }}, 12) > 0{% endmacro %}

{% macro direction_of(status) -%}
    case when {{ status }} in ('new', 'rising') then 'rising' when {{ status }} != 'steady' then 'falling' end
{%- endmacro %}

{# Each table of findings comes for a family: 'tag', 'pair' or 'topic'. #}

{% macro trends_of(family) %}
    select
        {{ subject_labels(family) }},
        found.trend_type,
        case when found.test = 'shift' then found.direction end as direction,
        found.peak_month,
        found.strength,
        found.q_value,
        found.start_value,
        found.end_value,
        found.change,
        found.forecast,
        found.r_squared,
        explaining.tag as explained_by,
        found.status,
        found.since,
        found.start_to,
        found.end_from
    from {{ with_labels(ref('tagtide', 'int_findings'), family) }} and found.test in ('shift', 'season')
    order by found.strength desc, found.tag_a_key, found.tag_b_key
{% endmacro %}

{% macro bursts_of(family) %}
    select
        {{ subject_labels(family) }},
        {{ month_of('found.first_day') }} as first_month,
        {{ month_of('found.last_day') }} as last_month,
        found.is_ongoing,
        found.strength,
        found.q_value,
        found.votes,
        found.expected_votes,
        explaining.tag as explained_by,
        case
            when found.is_ongoing and found.is_long then 'arrival'
            when found.is_ongoing then 'ongoing'
            when found.is_long then 'wave'
            else 'burst'
        end as kind,
        found.first_day,
        found.last_day
    from {{ with_labels(ref('tagtide', 'int_findings'), family) }} and found.test = 'burst'
    order by found.strength desc, found.tag_a_key, found.tag_b_key
{% endmacro %}

{% macro changes_of(family) %}
    with changes as (
        select
            tests.family,
            tests.tag_a_key,
            tests.tag_b_key,
            tests.votes,
            tests.expected_votes,
            findings.direction,
            findings.strength,
            findings.q_value,
            findings.explained_by_key
        from {{ ref('tagtide', 'int_tests') }} as tests
        left join {{ ref('tagtide', 'int_findings') }} as findings
            on tests.tag_a_key = findings.tag_a_key and tests.tag_b_key = findings.tag_b_key and tests.test = findings.test
        where tests.test = 'change'
    )

    select
        {{ subject_labels(family) }},
        found.direction,
        coalesce(found.strength, 0) as strength,
        found.q_value,
        found.votes / nullif(found.expected_votes, 0) - 1 as growth,
        found.votes,
        found.expected_votes,
        explaining.tag as explained_by
    from {{ with_labels('changes', family) }}
{% endmacro %}

{% macro subject_labels(family) %}{{ 'a.tag as tag_a, b.tag as tag_b' if family == 'pair' else 'a.' ~ family }}{% endmacro %}

{% macro with_labels(findings, family) -%}
    {{ findings }} as found
    {% if family == 'topic' %}
        inner join {{ ref('tagtide', 'int_topics') }} as a on -found.tag_a_key = a.topic_key
    {% else %}
        inner join {{ ref('tagtide', 'srv_tags') }} as a on found.tag_a_key = a.tag_key
        inner join {{ ref('tagtide', 'srv_tags') }} as b on found.tag_b_key = b.tag_key
    {% endif %}
    left join {{ ref('tagtide', 'srv_tags') }} as explaining on found.explained_by_key = explaining.tag_key
    where found.family = '{{ family }}'
{%- endmacro %}
