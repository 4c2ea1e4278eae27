with fits as (
    select
        histories.tag_a_key,
        histories.tag_b_key,
        {{ explode('fit_trend_shapes(histories.history, trend_window.frames, cast(' ~ var('fitness_threshold') ~ ' as double))') }} as fit
    from {{ ref('srv_pair_histories') }} as histories
    cross join {{ ref('int_window') }} as trend_window
)

select
    tag_a_key,
    tag_b_key,
    fit.*
from fits
