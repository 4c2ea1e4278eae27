{# Models count time in whole seconds since 1970, and months as year * 12 + month - 1 in `time_zone`. #}

{% macro utc_time(seconds) %}{{ return(adapter.dispatch('utc_time')(seconds)) }}{% endmacro %}
{% macro default__utc_time(seconds) %}make_timestamp(cast({{ seconds }} as bigint) * 1000000){% endmacro %}
{% macro spark__utc_time(seconds) %}timestamp_seconds({{ seconds }}){% endmacro %}

{% macro utc_seconds(moment) %}{{ return(adapter.dispatch('utc_seconds')(moment)) }}{% endmacro %}
{% macro default__utc_seconds(moment) %}cast(floor(epoch_us({{ moment }}) / 1e6) as bigint){% endmacro %}
{% macro spark__utc_seconds(moment) %}unix_seconds(cast({{ moment }} as timestamp)){% endmacro %}

{% macro change_zone(moment, from_zone, to_zone) %}
    {{- moment if from_zone == to_zone else adapter.dispatch('change_zone')(moment, from_zone, to_zone) -}}
{% endmacro %}
{% macro default__change_zone(moment, from_zone, to_zone) -%}
    timezone('{{ to_zone }}', timezone('{{ from_zone }}', {{ moment }}))
{%- endmacro %}
{% macro spark__change_zone(moment, from_zone, to_zone) -%}
    cast(convert_timezone('{{ from_zone }}', '{{ to_zone }}', {{ moment }}) as timestamp)
{%- endmacro %}

{% macro local_time(seconds) %}{{ change_zone(utc_time(seconds), 'UTC', var('time_zone')) }}{% endmacro %}

{% macro epoch_seconds(local_timestamp) -%}
    {{ utc_seconds(change_zone(local_timestamp, var('time_zone'), 'UTC')) }}
{%- endmacro %}

{% macro zone_offset(seconds) %}({{ utc_seconds(local_time(seconds)) }} - ({{ seconds }})){% endmacro %}

{# Whatever follows the clock is a zone, in text as in a TIMESTAMPTZ. #}
{% macro names_a_zone(text) %}regexp_matches({{ text }}, ':[0-9.]+ ?[A-Za-z+-]'){% endmacro %}

{% macro month_index(local_timestamp) -%}
    cast(year({{ local_timestamp }}) * 12 + month({{ local_timestamp }}) - 1 as integer)
{%- endmacro %}

{% macro month_start(month_index) -%}
    make_date(cast(floor(({{ month_index }}) / 12) as integer), cast(({{ month_index }}) % 12 + 1 as integer), 1)
{%- endmacro %}
