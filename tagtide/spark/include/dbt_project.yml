name: dbt_tagtidespark
macro-paths: [macros]
