-- By key, since the pair_correlations view would unpack every tracked pair first.
select
    chosen_pairs.tags,
    histories.history
from chosen_pairs
inner join tagtide_internal.srv_pair_histories as histories
    on chosen_pairs.tag_a_key = histories.tag_a_key and chosen_pairs.tag_b_key = histories.tag_b_key
order by chosen_pairs.tags
