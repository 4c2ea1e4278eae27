with findings as (
    select
        if(trend_type = 'cyclic', 3, if(direction = 'rising', 1, 2)) as place,
        tag_a || ' + ' || tag_b as subject,
        monthname(make_date(2000, peak_month, 1)) as moment,
        strength
    from pair_trends

    union all

    select
        if(trend_type = 'cyclic', 6, if(direction = 'rising', 4, 5)) as place,
        tag as subject,
        monthname(make_date(2000, peak_month, 1)) as moment,
        strength
    from tag_trends

    union all

    select
        7 as place,
        tag as subject,
        strftime(first_month, '%B %Y') as moment,
        strength
    from tag_bursts
)

select
    [
        'Rising together', 'Drifting apart', 'Seasonal pairs', 'Rising tags', 'Fading tags', 'Seasonal tags', 'Bursts'
    ][place] as heading,
    array_to_string(min_by(concat(subject, ' (' || moment || ')'), (-strength, subject, moment), 3), ', ') as strongest
from findings
group by place
order by place
