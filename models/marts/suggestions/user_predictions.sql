{{ config(materialized='view') }}

select
    users.user_id,
    predictions.rank,
    tags.tag,
    predictions.score,
    predictions.in_session
from {{ ref('tagtide', 'srv_user_predictions') }} as predictions
inner join {{ ref('tagtide', 'srv_users') }} as users on predictions.user_key = users.user_key
inner join {{ ref('tagtide', 'srv_tags') }} as tags on predictions.tag_key = tags.tag_key
