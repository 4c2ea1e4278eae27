{#
    The one place that knows how long a period is. Days count from 1970 in `time_zone`, and months from the year 0.
    `period` names a relation with the columns of int_period.
#}

{% macro period_lengths() %}
    {% for period, days, months, per_year in [
        ('day', 1, 'null', 365),
        ('week', 7, 'null', 52),
        ('month', 'null', 1, 12),
        ('quarter', 'null', 3, 4),
        ('year', 'null', 12, 1),
    ] %}
        select
            '{{ period }}' as period,
            cast({{ days }} as integer) as period_days,
            cast({{ months }} as integer) as period_months,
            {{ per_year }} as periods_per_year
        {{ 'union all' if not loop.last }}
    {% endfor %}
{% endmacro %}

{% macro day_index(local_timestamp) %}cast(floor({{ utc_seconds(local_timestamp) }} / 86400) as integer){% endmacro %}

{% macro day_date(day_index) -%}
    cast({{ utc_time('(' ~ day_index ~ ') * cast(86400 as bigint)') }} as date)
{%- endmacro %}

{# Weeks start on Monday, and 1970 began three days after one. #}
{% macro days_since_monday() %}3{% endmacro %}

{% macro period_index(day_index, month_index, period='period') -%}
    cast(floor(coalesce(
        {{ month_index }} / {{ period }}.period_months,
        ({{ day_index }} + {{ days_since_monday() }}) / {{ period }}.period_days
    )) as integer)
{%- endmacro %}

{% macro period_start(period_index, period='period') -%}
    coalesce(
        {{ month_start('(' ~ period_index ~ ') * ' ~ period ~ '.period_months') }},
        {{ day_date('(' ~ period_index ~ ') * ' ~ period ~ '.period_days - ' ~ days_since_monday()) }}
    )
{%- endmacro %}

{% macro period_end(period_index, period='period') -%}
    ({{ period_start(period_index ~ ' + 1', period) }} - 1)
{%- endmacro %}

{# The period's place in the year, from 0. A year's odd last day or week joins the one before. #}
{% macro season(period_index, period='period') -%}
    cast(least(
        coalesce(
            floor((dayofyear({{ period_start(period_index, period) }}) - 1) / {{ period }}.period_days),
            ({{ period_index }}) % {{ period }}.periods_per_year
        ),
        {{ period }}.periods_per_year - 1
    ) as integer)
{%- endmacro %}

{% macro month_of(day) %}{{ month_start(month_index(day)) }}{% endmacro %}
