recipes:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: recipes.duckdb
      threads: 2
      plugins: [{module: tagtide.plugin}]
