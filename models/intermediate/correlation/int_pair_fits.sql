with fitted as (
    select
        histories.tag_a_key,
        histories.tag_b_key,
        fit_trend_shapes(histories.history, trend_window.frames, cast({{ var('fitness_threshold') }} as double)) as fits
    from {{ ref('tagtide', 'srv_pair_histories') }} as histories
    cross join {{ ref('tagtide', 'int_window') }} as trend_window
),

fits as (
    select
        tag_a_key,
        tag_b_key,
        {{ explode('fits') }} as fit
    from fitted
)

select
    tag_a_key,
    tag_b_key,
    fit.*
from fits
