select
    is_demo,
    rows_read,
    rows_used,
    rows_duplicate,
    rows_skipped,
    rows_rejected,
    users,
    resources,
    tags,
    concepts,
    tracked_pairs,
    method,
    cleaning,
    why_no_trends,
    why_no_sessions,
    (settings ->> 'false_discovery_rate')::double as false_discovery_rate,
    (settings ->> 'frame_months')::integer as frame_months
from build_info
