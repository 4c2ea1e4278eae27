{{ config(materialized='ephemeral') }}

{{ tag_similarities(period_counts=ref('tagtide', 'int_period_counts')) }}
