select
    method,
    test_posts as cases,
    break_even,
    break_even_low,
    break_even_high,
    f1_at_5,
    ndcg_at_10,
    coverage
from prediction_evaluation
where is_default
order by break_even desc, method asc
