-- Benjamini-Hochberg, for each test, for tags and pairs apart. No p-value above the rate can pass, so only those
-- below it are ranked.

{% set rate = var('false_discovery_rate') %}

with family_sizes as (
    select
        true as is_pair,
        count(*) as series
    from {{ ref('tagtide', 'int_pair_votes') }}
    union all
    select
        false as is_pair,
        count(distinct tag_key) as series
    from {{ ref('tagtide', 'int_tag_votes') }}
    where total_votes >= {{ min_votes() }}
),

tests as (
    select
        tests.*,
        trend_lines.trend_type,
        trend_lines.r_squared,
        trend_lines.start_value,
        trend_lines.end_value,
        trend_lines.change,
        trend_lines.forecast,
        -- A trend counts only if its line goes the same way.
        tests.p_value <= {{ rate }} and case
            when tests.test in ('burst', 'change') then true
            when tests.direction = 'rising' then trend_lines.change > 0
            else trend_lines.change < 0
        end as is_candidate
    from {{ ref('tagtide', 'int_tests') }} as tests
    left join {{ ref('tagtide', 'int_trend_lines') }} as trend_lines
        on
            tests.tag_a_key = trend_lines.tag_a_key
            and tests.tag_b_key = trend_lines.tag_b_key
            and tests.test = trend_lines.test
),

ranked as (
    select
        tests.*,
        tests.p_value * family_sizes.series
        / count(*) over (partition by tests.is_pair, tests.test order by tests.p_value) as adjusted_p
    from tests
    inner join family_sizes on tests.is_pair = family_sizes.is_pair
    where tests.is_candidate
),

with_q_values as (
    select
        *,
        min(adjusted_p) over (partition by is_pair, test order by p_value desc) as q_value
    from ranked
)

select
    found.tag_a_key,
    found.tag_b_key,
    found.is_pair,
    found.test,
    found.direction,
    -- Of two sure trends, the one that its line describes better comes first.
    found.strength * sqrt(coalesce(found.r_squared, 1)) as strength,
    found.q_value,
    found.votes,
    found.expected_votes,
    trend_window.first_month_index + found.first_month_number - 1 as first_month_index,
    trend_window.first_month_index + found.last_month_number - 1 as last_month_index,
    trend_window.first_month_index + found.last_month_number - 1 = trend_window.last_month_index as is_ongoing,
    found.trend_type,
    found.r_squared,
    found.start_value,
    found.end_value,
    found.change,
    found.forecast
from with_q_values as found
cross join {{ ref('tagtide', 'int_window') }} as trend_window
where found.q_value <= {{ rate }}
