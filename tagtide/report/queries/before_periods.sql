-- Gives today's shape to a warehouse from before build_info had a period. Temporary views hide the file's own tables,
-- which is attached as tagtide_old. Its trends get no status, and the page finds their levels by itself.

-- A log too young for a trend window gets its own last months instead.
create temp view build_info as
with log_span as (
    select
        greatest(min(month), max(month) - interval 20 year)::date as first_month,
        max(month) as last_month
    from tag_popularity
)

select
    stored.*,
    0 as rows_ignored,
    'month' as period,
    if(stored.frames > 0, stored.first_month, log_span.first_month) as first_day,
    last_day(if(stored.frames > 0, stored.last_month, log_span.last_month)) as last_day,
    (stored.settings ->> 'frame_months')::integer as frame_periods,
    null::integer as forecast_periods
from tagtide_old.main.build_info as stored
cross join log_span;

create temp view tag_history as
select
    *,
    month as period_start
from tag_popularity;

create temp view srv_frames as
select
    *,
    month as period_start
from tagtide_old.tagtide_internal.srv_frames;

create temp macro as_trends(stored) as table
    select
        *,
        null::varchar as explained_by,
        null::varchar as status,
        null::date as since,
        null::date as start_to,
        null::date as end_from
    from query_table('tagtide_old.main.' || stored);

create temp view tag_trends as select * from as_trends('tag_trends');
create temp view pair_trends as select * from as_trends('pair_trends');

create temp macro as_bursts(stored) as table
    select
        *,
        if(is_ongoing, 'ongoing', 'burst') as kind,
        first_month as first_day,
        last_day(last_month) as last_day
    from query_table('tagtide_old.main.' || stored);

create temp view tag_bursts as select * from as_bursts('tag_bursts');
create temp view pair_bursts as select * from as_bursts('pair_bursts');

create temp table tag_outlook (
    tag varchar, status varchar, since date, share_before double, share_now double,
    forecast double, forecast_low double, forecast_high double, explained_by varchar, recent_uses bigint,
    before_from date, before_to date, now_from date
);
create temp table topics (
    topic varchar, status varchar, since date, share_before double, share_now double,
    forecast double, forecast_low double, forecast_high double, is_general boolean,
    before_from date, before_to date, now_from date
);
create temp table topic_tags (topic varchar, tag varchar, rank integer);
create temp table topic_history (topic varchar, period_start date, uses bigint, share double);
create temp table topic_moves (
    topic varchar, tag varchar, direction varchar, share_before double, share_now double,
    strength double, explained_by varchar
);
create temp table tag_successions (old_tag varchar, new_tag varchar, changed_on date, kind varchar, strength double);
create temp table merge_suggestions (alias varchar, tag varchar, score double, reason varchar);
