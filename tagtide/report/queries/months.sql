select
    chosen_months.month,
    coalesce(sum(tag_popularity.uses), 0)::bigint as uses
from chosen_months
left join tag_popularity on chosen_months.month = tag_popularity.month
group by chosen_months.month
order by chosen_months.month
