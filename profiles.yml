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
