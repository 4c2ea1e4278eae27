-- A synthetic log, standing in for your own tables: forty recipes a month, in which air fryers catch on.
with recipes as (
    select
        range as recipe_id,
        timestamp '2021-01-01' + to_hours(range * 18) as published_at,
        range * 37 % 1460 < range / 2 as is_air_fried
    from range(1460)
)

select
    recipe_id as resource,
    unnest([
        ['dinner', 'lunch', 'snack'][recipe_id % 3 + 1],
        case when is_air_fried then 'air fryer' else ['oven', 'pan'][recipe_id % 2 + 1] end
    ]) as tag,
    published_at as timestamp
from recipes
