{#
    A heavy table is built one range of a key at a time, which bounds memory and keeps hash tables in the cache.

        {{ sliced_by('int_users', 'user_key', size=4000000, weight='log_rows') }}
        select ... where {{ in_slice('user_key') }}

    cuts the keys of that model into ranges of about `size` in summed `weight`,
    or less in proportion where memory is limited to under 3GB.
    The ranges cover every integer, and the table is stored in their order. Outside such a build, as in a unit
    test or on Spark, there is one slice. The var `fewest_slices` cuts even a small table, to test
    that this changes nothing.
#}
{% macro sliced_by(model_name, key, size, weight=1) %}
    {%- do ref('tagtide', model_name) -%}
    {{- config(materialized='sliced', meta={'slices': {'model': model_name, 'key': key, 'size': size, 'weight': weight}}) -}}
{% endmacro %}

{% macro in_slice(key) %}({{ key }} between {{ slice_start() }} and {{ slice_end() }}){% endmacro %}

{# For slices of days since 1970. The bare column lets Parquet skip row groups; the clamp keeps years in range. #}
{% macro in_slice_of_days(utc_timestamp) -%}
    {{ utc_timestamp }} >= {{ utc_time('greatest(' ~ slice_start() ~ ', -10000000) * cast(86400 as bigint)') }}
    and {{ utc_timestamp }} < {{ utc_time('least(' ~ slice_end() ~ ' + 1, 10000000) * cast(86400 as bigint)') }}
{%- endmacro %}

{#
    Ends a model whose readers count on its order: published lookups on that of `key`, which the slices give, and
    scans that skip row groups on that `within` each slice.
#}
{% macro in_slice_order(key=none, within=none) %}{{ return(adapter.dispatch('in_slice_order')(key, within)) }}{% endmacro %}
{% macro default__in_slice_order(key, within) %}{{ 'order by ' ~ within if within }}{% endmacro %}
{% macro spark__in_slice_order(key, within) %}{{ 'order by ' ~ key if key }}{% endmacro %}

{% macro lowest_key() %}{{ return(-2147483647) }}{% endmacro %}
{% macro highest_key() %}{{ return(2147483646) }}{% endmacro %}

{% macro slice_start() %}{{ return(adapter.dispatch('slice_bound')('tagtide_slice_start', lowest_key())) }}{% endmacro %}
{% macro slice_end() %}{{ return(adapter.dispatch('slice_bound')('tagtide_slice_end', highest_key())) }}{% endmacro %}

{% macro default__slice_bound(name, whole) %}coalesce(getvariable('{{ name }}'), {{ whole }}){% endmacro %}
{% macro spark__slice_bound(name, whole) %}{{ whole }}{% endmacro %}

{% macro slice_ranges(slices) %}
    {% set query %}
        with weights as (
            select {{ slices['key'] }} as slice_key, sum({{ slices['weight'] }}) as weight
            from {{ ref('tagtide', slices['model']) }}
            where {{ slices['key'] }} is not null
            group by 1
        ),

        numbered as (
            select
                slice_key,
                floor((sum(weight) over (order by slice_key) - weight) / least(
                    {{ slices['size'] }} * least(1, parse_formatted_bytes(current_setting('memory_limit')) / 2.9e9),
                    nullif(sum(weight) over (), 0) / {{ var('fewest_slices', 0.5) }}
                )) as slice
            from weights
        )

        select min(slice_key) from numbered group by slice order by 1
    {% endset %}
    {% set starts = run_query(query).columns[0].values()[1:] | map('int') | list %}
    {% set ranges = [] %}
    {% for start in [lowest_key()] + starts %}
        {% do ranges.append((start, highest_key() if loop.last else loop.nextitem - 1)) %}
    {% endfor %}
    {{ return(ranges) }}
{% endmacro %}
