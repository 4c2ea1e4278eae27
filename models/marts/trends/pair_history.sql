{{ config(materialized='stored_macro', meta={'parameters': 'tag_a, tag_b'}) }}

with given as (
    select
        {{ tag_key_of('tag_a') }} as one_key,
        {{ tag_key_of('tag_b') }} as other_key
),

wanted as (
    select
        least(one_key, other_key) as tag_a_key,
        greatest(one_key, other_key) as tag_b_key
    from given
),

entries as (
    select unnest(histories.history, recursive := true)
    from {{ ref('tagtide', 'srv_pair_histories') }} as histories
    inner join wanted on histories.tag_a_key = wanted.tag_a_key and histories.tag_b_key = wanted.tag_b_key
),

pair_lines as (
    select
        any_value(pair_lines.line) filter (where pair_lines.trend_type != 'cyclic') as shift,
        any_value(pair_lines.line) filter (where pair_lines.trend_type = 'cyclic') as season
    from {{ ref('tagtide', 'srv_pair_lines') }} as pair_lines
    inner join wanted on pair_lines.tag_a_key = wanted.tag_a_key and pair_lines.tag_b_key = wanted.tag_b_key
),

history as (
    select
        cast(frames.frame as integer) as frame,
        frames.month,
        coalesce(entries.shared_resources, 0) as shared_resources,
        {% for method in ['ovl', 'cf', 'ncf', 'rncf'] %}
            coalesce(entries.{{ method }}, 0) as {{ method }},
        {% endfor %}
        frames.period_start,
        avg(coalesce(entries.{{ var('method') }}, 0)) over () as mean_value
    from {{ ref('tagtide', 'srv_frames') }} as frames
    left join entries on frames.frame = entries.frame
    -- An untracked pair has no history, which is not a history of zeros.
    qualify count(entries.frame) over () > 0
)

select
    history.frame,
    history.month,
    history.{{ var('method') }} as correlation,
    -- A season rides on the shift. With no trend, the line is the mean.
    least(greatest(
        coalesce(pair_lines.shift[history.frame], history.mean_value)
        + coalesce(pair_lines.season[history.frame] - history.mean_value, 0),
        0
    ), 1) as fitted,
    history.* exclude (frame, month, mean_value)  -- noqa: RF02
from history
cross join pair_lines
order by history.frame
