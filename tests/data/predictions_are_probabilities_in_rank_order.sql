select * from {{ ref('tagtide', 'user_predictions') }}
qualify score not between 0 and 1 or score > lag(score) over (partition by user_id order by rank)
