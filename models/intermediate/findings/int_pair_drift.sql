-- When posts get longer, every correlation rises. This is each period's factor for what the typical pair does.
-- Pairs weigh the same, so that a few large trends do not move it.

{% set panel_pairs = 2000 %}
-- As if this many more pairs were steady, so that in a log of few pairs each keeps its own trend.
{% set steady_pairs = 5 %}

with panel as (
    select * from {{ ref('tagtide', 'int_pair_votes') }}
    order by total_votes desc, tag_a_key asc, tag_b_key asc
    limit {{ panel_pairs }}
),

entries as (
    select
        total_votes,
        {{ explode('votes_by_period') }} as entry
    from panel
),

seen as (
    select
        entries.entry.period_number as period_number,
        sum(entries.entry.votes / entries.total_votes) as share
    from entries
    group by all
),

baselines as (
    select
        a.period_number,
        sqrt(a.votes * b.votes)
        / sum(sqrt(a.votes * b.votes)) over (partition by panel.tag_a_key, panel.tag_b_key) as share
    from panel
    inner join {{ ref('tagtide', 'int_tag_votes') }} as a on panel.tag_a_key = a.tag_key
    inner join {{ ref('tagtide', 'int_tag_votes') }} as b
        on panel.tag_b_key = b.tag_key and a.period_number = b.period_number
),

expected as (
    select
        period_number,
        sum(share) as share,
        count(*) as pairs
    from baselines
    group by period_number
)

select
    expected.period_number,
    round(
        (expected.pairs * coalesce(seen.share, 0) / expected.share + {{ steady_pairs }})
        / (expected.pairs + {{ steady_pairs }}),
        4
    ) as drift
from expected
left join seen on expected.period_number = seen.period_number
