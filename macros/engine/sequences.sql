{#
    Windows over all the posts of one user or resource. Each macro is a query that adds columns to the CTE `posts`.

    Spark gives a window's whole partition to one task. So there a sequence is cut into pieces, and each piece is
    handed what it needs from those before it.
#}

{# Adds post_number, from 1, and any `lags`. The order starts with a time. #}
{% macro numbered_posts(posts, key, order, lags={}) %}
    {{- adapter.dispatch('numbered_posts')(posts, key, order, lags) -}}
{% endmacro %}

{% macro default__numbered_posts(posts, key, order, lags) %}
    select *, cast(row_number() over in_order as integer) as post_number {{- lag_columns(lags) }}
    from {{ posts }}
    window in_order as (partition by {{ key }} order by {{ order | join(', ') }})
{% endmacro %}

{% macro spark__numbered_posts(posts, key, order, lags) %}
    {% set seconds_per_piece = 14 * 86400 %}
    with counted as (
        {{ sum_in_pieces(posts, key, order, seconds_per_piece, 1, 'post_number') }}
    )
    {{ 'select * from (' ~ spark__lagged_posts('counted', key, lags) ~ ')' if lags else 'select * from counted' }}
{% endmacro %}

{# `lags` maps each new column to a column and how many posts back it is read. #}
{% macro lagged_posts(posts, key, lags) %}{{ adapter.dispatch('lagged_posts')(posts, key, lags) }}{% endmacro %}

{% macro default__lagged_posts(posts, key, lags) %}
    select * {{- lag_columns(lags) }}
    from {{ posts }}
    window in_order as (partition by {{ key }} order by post_number)
{% endmacro %}

{% macro spark__lagged_posts(posts, key, lags) %}
    {% set own_piece = 'post_number div ' ~ posts_per_piece() %}
    {% set next_piece = '(post_number + ' ~ lags.values() | map('last') | max ~ ') div ' ~ posts_per_piece() %}
    select * except (piece)
    from (
        select * {{- lag_columns(lags) }}
        from (select *, explode(sequence({{ own_piece }}, {{ next_piece }})) as piece from {{ posts }})
        window in_order as (partition by {{ key }}, piece order by post_number)
    )
    where piece = {{ own_piece }}
{% endmacro %}

{# Adds `name`, the running sum of a whole number. #}
{% macro summed_posts(posts, key, value, name) %}
    {{- adapter.dispatch('summed_posts')(posts, key, value, name) -}}
{% endmacro %}

{% macro default__summed_posts(posts, key, value, name) %}
    select *, sum({{ value }}) over (partition by {{ key }} order by post_number rows unbounded preceding) as {{ name }}
    from {{ posts }}
{% endmacro %}

{% macro spark__summed_posts(posts, key, value, name) %}
    {{ sum_in_pieces(posts, key, ['post_number'], posts_per_piece(), value, name) }}
{% endmacro %}

{% macro posts_per_piece() %}{{ return(64) }}{% endmacro %}

{% macro lag_columns(lags) %}
    {%- for name, (column, posts_back) in lags.items() %},
        lag({{ column }}, {{ posts_back }}) over in_order as {{ name }}
    {%- endfor %}
{%- endmacro %}

{% macro sum_in_pieces(posts, key, order, piece_length, value, name) %}
    {% set pieces -%}
        (select *, {{ key }} as sequence_key, {{ order[0] }} div {{ piece_length }} as piece from {{ posts }})
    {%- endset %}
    select
        * except (sequence_key, piece, carried),
        cast(carried + sum({{ value }}) over (
            partition by sequence_key, piece order by {{ order | join(', ') }} rows unbounded preceding
        ) as integer) as {{ name }}
    from {{ pieces }}
    inner join (
        select
            sequence_key,
            piece,
            sum(sum({{ value }})) over (partition by sequence_key order by piece) - sum({{ value }}) as carried
        from {{ pieces }}
        group by sequence_key, piece
    ) using (sequence_key, piece)
{% endmacro %}
