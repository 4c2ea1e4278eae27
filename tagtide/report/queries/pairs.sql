-- By key, since the pair_correlations view would unpack every tracked pair first.
with pair_lines as (
    select
        tag_a_key,
        tag_b_key,
        list(line order by trend_type) as trend_lines
    from srv_pair_lines
    group by tag_a_key, tag_b_key
)

select
    chosen_pairs.tags,
    histories.history,
    pair_lines.trend_lines
from chosen_pairs
inner join srv_pair_histories as histories
    on chosen_pairs.tag_a_key = histories.tag_a_key and chosen_pairs.tag_b_key = histories.tag_b_key
left join pair_lines on chosen_pairs.tag_a_key = pair_lines.tag_a_key and chosen_pairs.tag_b_key = pair_lines.tag_b_key
order by chosen_pairs.tags
