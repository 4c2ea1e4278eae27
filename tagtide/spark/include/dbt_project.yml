name: dbt_tagtide_spark
macro-paths: [macros]
