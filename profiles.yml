tagtide_standalone:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      # The plugin moves this work file into the build's own folder under target/.
      path: warehouse.duckdb
      threads: 2
      module_paths: ["."]
      plugins:
        - {module: tagtide.plugin}
        - {module: tagtide.standalone.plugin, alias: standalone}
      config_options:
        # Most BI drivers cannot open a newer format.
        storage_compatibility_version: v1.4.0
        autoinstall_known_extensions: false
        # A checkpoint would write each sliced table again, to fill up its row groups.
        max_vacuum_tasks: 0
        # The first counts an exploded array as one row, and so hashes the larger side of a join.
        # The second takes 0.4 s over each slice of int_training_examples.
        disabled_optimizers: build_side_probe_side,projection_placement
    spark:
      # dbt-spark, with a session that follows the spark_* settings.
      type: tagtidespark
      method: session
      host: unused
      schema: main
      threads: 4
