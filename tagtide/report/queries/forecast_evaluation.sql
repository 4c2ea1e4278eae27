-- Each method over all the cut-offs.
select
    method,
    count(*) as cutoffs,
    avg(error order by cutoff) as error,
    avg(range_held order by cutoff) as range_held
from forecast_evaluation
where error is not null
group by method
order by error, method
