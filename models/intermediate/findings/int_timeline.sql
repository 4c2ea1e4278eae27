-- What the kernels need to know of time. A log too short to test has no row.

with site_votes as (
    select
        period_number,
        round(sum(votes), 3) as votes
    from {{ ref('tagtide', 'int_tag_votes') }}
    group by period_number
),

periods as (
    select
        {{ day_index('cast(periods.period_start as timestamp)') }} as day,
        cast(coalesce(site_votes.votes, 0) as float) as votes,
        cast(coalesce(pair_drift.drift, 1) as float) as drift
    from {{ ref('tagtide', 'int_periods') }} as periods
    left join site_votes on periods.period_number = site_votes.period_number
    left join {{ ref('tagtide', 'int_pair_drift') }} as pair_drift on periods.period_number = pair_drift.period_number
),

spans as (
    select
        {{ sorted('array_agg(' ~ struct_of(['periods.day', 'periods.votes', 'periods.drift']) ~ ')') }} as periods,
        period.periods_per_year,
        cast(least(period.recent_periods, floor(count(*) / 2)) as integer) as recent_periods,
        cast(least(period.forecast_periods, floor(count(*) / 4)) as integer) as brief_periods,
        count(*) as last_period_number
    from periods
    cross join {{ ref('tagtide', 'int_period') }} as period
    group by period.periods_per_year, period.recent_periods, period.forecast_periods
    having count(*) >= {{ fewest_periods() }}
)

select
    {{ struct_of(['periods', 'periods_per_year', 'recent_periods', 'brief_periods']) }} as timeline,
    recent_periods,
    brief_periods,
    last_period_number
from spans
