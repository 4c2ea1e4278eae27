-- Benjamini-Hochberg, for each test and family. Pairs that a tag explains are ranked apart, or their great number
-- would lower the bar for the rest. No p-value above the rate can pass, so only those below it are ranked.

{% set rate = var('false_discovery_rate') %}

with family_sizes as (
    select
        'pair' as family,
        count(*) as subjects
    from {{ ref('tagtide', 'int_pair_votes') }}
    union all
    select
        family,
        count(*) as subjects
    from {{ ref('tagtide', 'int_vote_lists') }}
    where tag_key != 0
    group by family
),

ranked as (
    select
        tests.*,
        tests.p_value * family_sizes.subjects / count(*) over (
            partition by tests.family, tests.test, tests.explaining_tag = 0 order by tests.p_value
        ) as adjusted_p
    from {{ ref('tagtide', 'int_tests') }} as tests
    inner join family_sizes on tests.family = family_sizes.family
    where tests.p_value <= {{ rate }}
),

with_q_values as (
    select
        *,
        min(adjusted_p) over (partition by family, test, explaining_tag = 0 order by p_value desc) as q_value
    from ranked
)

select
    family,
    tag_a_key,
    tag_b_key,
    is_pair,
    test,
    q_value,
    z,
    votes,
    expected_votes,
    first_period_number,
    last_period_number,
    case explaining_tag when 1 then tag_a_key when 2 then tag_b_key end as explaining_key
from with_q_values
where q_value <= {{ rate }}
