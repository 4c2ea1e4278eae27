select
    tags,
    finding,
    list,
    place,
    direction,
    status,
    since,
    peak_month,
    start_value,
    end_value,
    kind,
    first_day,
    last_day,
    votes / nullif(expected_votes, 0) as ratio,
    q_value,
    explained_by
from chosen_findings
order by priority
