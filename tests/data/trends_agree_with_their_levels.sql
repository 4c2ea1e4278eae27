with trends as (
    {% for table in ['pair_trends', 'tag_trends'] %}
        select
            trend_type,
            direction,
            peak_month,
            q_value,
            start_value,
            end_value,
            forecast
        from {{ ref('tagtide', table) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select * from trends
where (
    q_value <= {{ var('false_discovery_rate') }}
    and forecast between 0 and 1
    and case
        when trend_type = 'cyclic' then direction is null and peak_month between 1 and 12
        when direction = 'rising' then end_value > start_value
        else end_value < start_value
    end
) is not true
