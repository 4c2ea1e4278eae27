select
    tags,
    kind,
    direction,
    trend_type,
    peak_month,
    start_value,
    end_value,
    first_month,
    last_month,
    votes / nullif(expected_votes, 0) as ratio,
    q_value,
    r_squared
from chosen_findings
order by strength desc, tags asc, kind asc, first_month asc
