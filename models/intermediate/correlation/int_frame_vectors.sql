{{ config(materialized='view') }}

{{ frame_vectors(frame_weights=ref('tagtide', 'int_frame_weights')) }}
