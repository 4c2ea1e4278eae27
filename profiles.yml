tagtide:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      # The plugin moves this work file into the build's own folder under target/.
      path: warehouse.duckdb
      threads: 2
      module_paths: ["."]
      plugins:
        - module: python_udfs.duckdb_plugin
      config_options:
        # Most BI drivers cannot open a newer format.
        storage_compatibility_version: v1.4.0
        autoinstall_known_extensions: false
        # A checkpoint would write each sliced table again, to fill up its row groups.
        max_vacuum_tasks: 0
        # This optimizer counts an exploded array as one row, and so hashes the larger side of a join.
        disabled_optimizers: build_side_probe_side
    spark:
      type: spark
      # dbt_tagtide.py starts the session, from the spark_* settings.
      method: session
      host: unused
      schema: main
      threads: 4
      # For `dbt debug`, which loads no plugin and so starts a Spark of its own.
      server_side_parameters:
        spark.driver.bindAddress: 127.0.0.1
        spark.driver.host: 127.0.0.1
        spark.ui.enabled: "false"
        spark.sql.catalogImplementation: in-memory
