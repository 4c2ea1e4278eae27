-- The completion test, which suits every log. Of the sweep over trend settings, only this build's own.
select
    split_part(evaluation.method, '+', 1) || if(evaluation.alpha is null, '', '_with_trends') as method,
    evaluation.queries as cases,
    evaluation.break_even,
    evaluation.break_even_low,
    evaluation.break_even_high,
    evaluation.precision_at_10
from recommendation_evaluation as evaluation
cross join build_info
where
    evaluation.protocol = 'completion'
    and (
        evaluation.alpha is null
        or (
            evaluation.method = 'cosine+' || build_info.method
            and evaluation.alpha = (build_info.settings ->> 'alpha')::double
            and evaluation.fitness_threshold = (build_info.settings ->> 'fitness_threshold')::double
        )
    )
order by evaluation.break_even desc, evaluation.method asc
