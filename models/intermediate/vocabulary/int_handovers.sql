{{ config(materialized='view') }}

{% set least_likeness = 0.2 %}
{# As a chi-square. Chance gives one pair in a million as much. #}
{% set least_evidence = 24 %}
{# Uses come in bursts, so a period counts as no more than this many. #}
{% set uses_per_lead = 4 %}
{# The periods compared on each side are the recent ones, or more if those hold fewer uses than this. #}
{% set enough_uses = 30 %}
{# A handover is sudden if both tags are well used this close to it. #}
{% set sudden_periods = 3 %}

with pairs as (
    select
        case when is_a_older then tag_a_key else tag_b_key end as old_tag_key,
        case when is_a_older then tag_b_key else tag_a_key end as new_tag_key,
        name_match in ('higher number', 'lower number') as is_numbered,
        name_match = case when is_a_older then 'higher number' else 'lower number' end as is_release,
        -- Related names vouch for half of what use leaves in doubt.
        (1 - (1 - {{ shrunk_likeness(0, 5) }}) * case when name_match is null then 1 else 0.5 end) as likeness,
        breadth
    from {{ ref('tagtide', 'int_alike_tags') }}
    where live_apart
),

candidates as (
    select
        old_tag_key,
        new_tag_key,
        coalesce(is_release, false) as is_release,
        likeness,
        breadth
    from pairs
    where likeness >= {{ least_likeness }} and (is_release or is_numbered is not true)
),

series as {{ computed_once() }} (
    select
        candidates.*,
        periods.period_number,
        cast(periods.uses as double) as log_uses,
        cast(coalesce(old_periods.uses, 0) as double) as old_uses,
        cast(coalesce(new_periods.uses, 0) as double) as new_uses
    from candidates
    cross join {{ ref('tagtide', 'int_periods') }} as periods
    left join {{ ref('tagtide', 'int_tag_periods') }} as old_periods
        on candidates.old_tag_key = old_periods.tag_key and periods.period_index = old_periods.period_index
    left join {{ ref('tagtide', 'int_tag_periods') }} as new_periods
        on candidates.new_tag_key = new_periods.tag_key and periods.period_index = new_periods.period_index
),

leads as (
    select
        *,
        case when old_uses > new_uses then 1 else 0 end as old_leads,
        case when new_uses > old_uses then 1 else 0 end as new_leads
    from series
    where old_uses + new_uses > 0
),

splits as (
    select
        *,
        {% for count in ['old_uses', 'new_uses', 'old_leads', 'new_leads'] %}
            (sum({{ count }}) over so_far) - {{ count }} as {{ count }}_before,
            (sum({{ count }}) over in_all) - (sum({{ count }}) over so_far) + {{ count }} as {{ count }}_after,
        {% endfor %}
        {{ enough_uses }} * ((max(period_number) over in_all) - (min(period_number) over in_all) + 1)
        / sum(old_uses + new_uses) over in_all as enough_periods
    from leads
    window
        in_all as (partition by old_tag_key, new_tag_key),
        so_far as (partition by old_tag_key, new_tag_key order by period_number)
),

tested as (
    select
        *,
        {{ two_by_two('old_uses_before', 'new_uses_before', 'old_uses_after', 'new_uses_after') }} as by_uses,
        {{ two_by_two('old_leads_before', 'new_leads_before', 'old_leads_after', 'new_leads_after') }} as by_leads
    from splits
    where new_uses > 0 and old_uses_before * new_uses_after > new_uses_before * old_uses_after
),

best_splits as (
    select
        tested.old_tag_key,
        tested.new_tag_key,
        tested.period_number,
        least(tested.by_uses, {{ uses_per_lead }} * tested.by_leads) as evidence,
        greatest(period.recent_periods, tested.enough_periods) as reach
    from tested
    cross join {{ ref('tagtide', 'int_period') }} as period
    qualify row_number() over (
        partition by tested.old_tag_key, tested.new_tag_key
        order by round(tested.by_uses, 4) desc, tested.period_number asc
    ) = 1
)

select
    series.old_tag_key,
    series.new_tag_key,
    series.is_release,
    series.likeness,
    series.breadth,
    {% for side, comparison in [('before', '<'), ('after', '>=')] %}
        {% for whose in ['old', 'new', 'log'] %}
            sum(series.{{ whose }}_uses) filter (
                where series.period_number {{ comparison }} best_splits.period_number
            ) as {{ whose }}_{{ side }},
        {% endfor %}
    {% endfor %}
    least(
        sum(series.old_uses) filter (
            where best_splits.period_number - series.period_number between 1 and {{ sudden_periods }}
        ),
        sum(series.new_uses) filter (
            where series.period_number - best_splits.period_number between 0 and {{ sudden_periods - 1 }}
        )
    ) as sudden_uses,
    best_splits.period_number
from series
inner join best_splits on series.old_tag_key = best_splits.old_tag_key and series.new_tag_key = best_splits.new_tag_key
where
    best_splits.evidence >= {{ least_evidence }}
    and abs(series.period_number + 0.5 - best_splits.period_number) < best_splits.reach
group by all
