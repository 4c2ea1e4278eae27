{{ tag_priors(
    tag_periods=ref('tagtide', 'int_tag_periods'),
    period_weights=ref('tagtide', 'int_period_weights'),
    cooccurrences=ref('tagtide', 'int_cooccurrences')
) }}
order by popularity_rank
