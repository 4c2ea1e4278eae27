{{ config(materialized='view') }}

{% set whole_log = unsetting(['first_month', 'last_month']) %}
{% set fitted_thresholds = unsetting(['min_resources', 'min_months', 'min_pair_support']) %}
{% set scope = 'The part of your log from first_month to last_month' if whole_log != "''" else 'Your log' %}

with tag_totals as (
    select sum(tag_periods.uses) as uses
    from {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
    inner join {{ ref('tagtide', 'int_periods') }} as periods on tag_periods.period_index = periods.period_index
    group by tag_periods.tag_key
),

counts as (
    select
        (select count(*) from {{ ref('tagtide', 'int_log_dates') }}) as log_dates,
        (select count(*) from {{ ref('tagtide', 'int_trend_dates') }}) as trend_dates,
        (select max(tags) from {{ ref('tagtide', 'int_oversized_posts') }}) as largest_post,
        (
            select sum(log_rows) from {{ ref('tagtide', 'int_stems') }}
            where is_ignored
        ) as ignored_rows,
        (select max(uses) from tag_totals) as top_tag_uses,
        (select count(*) from {{ ref('tagtide', 'int_concepts') }}) as concepts,
        (select max(resource_concepts) from {{ ref('tagtide', 'int_frame_weights') }}) as most_concepts,
        (select finer.period from {{ ref('tagtide', 'int_finer_period') }} as finer) as finer_period
),

facts as (
    select
        counts.*,
        period.period,
        trend_window.periods,
        trend_window.frames,
        best_pair.has_pairs,
        best_pair.most_joint_uses,
        trend_window.periods || ' ' || period.period || if(trend_window.periods = 1, '', 's') as duration
    from {{ ref('tagtide', 'int_window') }} as trend_window
    cross join counts
    cross join {{ ref('tagtide', 'int_period') }} as period
    cross join {{ ref('tagtide', 'int_best_pair') }} as best_pair
),

remedies as (
    select
        *,
        case
            when finer_period <> period
                then ' --set period=' || finer_period || {{ unsetting(['min_months', 'frame_months']) }}
            when log_dates > trend_dates and log_dates >= {{ fewest_periods() }} then {{ whole_log }}
        end as for_more_periods
    from facts
)

select
    case
        when log_dates = 0 and largest_post is not null
            then
                'The tables are empty: every post has more than {{ var("max_tags_per_post") }} tags, and was set aside.'
                || {{ try_line("' --set max_tags_per_post=' || largest_post") }}
        when log_dates = 0 and ignored_rows > 0 then 'The tables are empty: tags_ignored leaves no tag.'
        when log_dates = 0
            then
                'The tables are empty: no tag is left after cleaning.'
                || {{ try_line("''" if var('cleaning') == 'none' else "' --set cleaning=none'") }}
        when periods < {{ fewest_periods() }}
            then
                '{{ scope }} covers ' || duration || '; trends need {{ fewest_periods() }} ' || period || 's.'
                || {{ try_line('for_more_periods') }}
        when top_tag_uses < {{ min_votes('tag') }}
            then '{{ scope }} is too small for trends: no tag is used {{ min_votes("tag") }} times.'
        when has_pairs
            then null
        when most_joint_uses < {{ min_votes('pair') }}
            then 'There are no trends of pairs: no two tags are used together {{ min_votes("pair") }} times.'
        when frames = 0
            then
                'There are no trends of pairs: a frame is longer than the ' || duration || ' that your log covers.'
                || {{ try_line(unsetting(['frame_months'])) }}
        when periods < {{ var('min_months') or 0 }}
            then
                'There are no trends of pairs: your log covers ' || duration
                || ', and min_months asks for {{ var("min_months") }}.' || {{ try_line(fitted_thresholds) }}
        when most_concepts > {{ var('max_concepts_per_resource') }}
            then
                'There are no trends of pairs: resources with over {{ var("max_concepts_per_resource") }} tags '
                || 'were left out.' || {{ try_line("' --set max_concepts_per_resource=' || most_concepts") }}
        when concepts < 2
            then
                'There are no trends of pairs: no two tags are used steadily enough.'
                || {{ try_line(fitted_thresholds) }}
        else 'There are no trends of pairs: no two tags are together often enough.' || {{ try_line(fitted_thresholds) }}
    end as why_no_trends
from remedies
