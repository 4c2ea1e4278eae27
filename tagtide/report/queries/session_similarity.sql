select
    interval_minutes,
    mean_jaccard
from session_similarity
order by interval_minutes
