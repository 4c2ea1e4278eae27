-- The cookbook that was released with format 1.

select tag, round(100 * start_value, 1) as percent_then, round(100 * end_value, 1) as percent_now
from tag_trends
where direction = 'rising'
order by strength desc;

select tag, direction, round(100 * growth) as percent_growth
from tag_changes
where direction is not null
order by strength desc;

select partner, start_value, end_value
from trends_for('Python')
where direction = 'rising';

select month, correlation, fitted
from pair_history('solar', 'battery');

select monthname(make_date(2000, peak_month, 1)) as peak, tag_a, tag_b
from pair_trends
where trend_type = 'cyclic'
order by peak_month, strength desc;

select tag, first_month, last_month, round(votes / expected_votes, 1) as times_usual
from tag_bursts
order by strength desc;

pivot (select month, tag, share from tag_popularity where tag in ('jquery', 'rust'))
on tag using sum(share)
order by month;

select tag, string_agg(spelling, ', ' order by uses desc) as spellings
from tag_spellings
group by tag
having count(*) > 1
order by sum(uses) desc;

from recommend_tags(['python', 'statistics'], k := 5);

from suggest_tags('u1', 'https://example.org/new', title := 'Easy bread recipe', given := ['baking'], k := 5);

select median(posts) as posts, median(ended_at - started_at) as duration
from sessions
where posts > 1;

select rows_read, rows_used, rows_duplicate, rows_skipped, rows_rejected
from build_info;
