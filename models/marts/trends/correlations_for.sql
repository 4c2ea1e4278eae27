{{ config(materialized='stored_macro', meta={'parameters': 'tag'}) }}

-- The parameter is read where no column of its name is in scope.
with given as (
    select tag as spelling
),

chosen as (
    select {{ tag_key_of('given.spelling') }} as tag_key from given
),

-- With one condition on both keys, every history would be read.
histories as (
    {% for own, other in [('a', 'b'), ('b', 'a')] %}
        select
            histories.tag_{{ other }}_key as partner_key,
            histories.history
        from {{ ref('tagtide', 'srv_pair_histories') }} as histories
        inner join chosen on histories.tag_{{ own }}_key = chosen.tag_key
        {{ 'union all' if loop.first }}
    {% endfor %}
),

entries as (
    select
        tags.tag as partner,
        unnest(histories.history, recursive := true)  -- noqa: AL03
    from histories
    inner join {{ ref('tagtide', 'srv_tags') }} as tags on histories.partner_key = tags.tag_key
)

select
    entries.partner,
    cast(frames.frame as integer) as frame,
    frames.month,
    entries.* exclude (partner, frame),  -- noqa: RF02
    frames.period_start
from entries
inner join {{ ref('tagtide', 'srv_frames') }} as frames on entries.frame = frames.frame
