-- Charts cover the trend window. A log too young for one gets its own last months instead.
create or replace temp table chosen_months as
with log_span as (
    select
        greatest(min(month), max(month) - interval 20 year) as first_month,
        max(month) as last_month
    from tag_popularity
),

months as (
    select
        unnest(generate_series(
            if(build_info.frames > 0, build_info.first_month, log_span.first_month),
            if(build_info.frames > 0, build_info.last_month, log_span.last_month),
            interval 1 month
        )) as month
    from build_info
    cross join log_span
)

select
    month::date as month,
    row_number() over (order by month) as frame
from months
