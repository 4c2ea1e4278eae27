name: tagtide
profile: tagtide_standalone
require-dbt-version: [">=1.11.0", "<1.13.0"]

# Under its own profile the project also reads files and publishes one. A host project gets none of that.
model-paths: "{{ (['models'] + ['standalone/sources'] * (target is defined and target.profile_name == 'tagtide_standalone')) | as_native }}"
macro-paths: "{{ (['macros'] + ['standalone/macros'] * (target is defined and target.profile_name == 'tagtide_standalone')) | as_native }}"
test-paths: [tests/data]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

# DuckDB keeps no history of queries to label.
query-comment: ''

on-run-start: "{{ start_build() if is_standalone() }}"
on-run-end: "{{ finish_build(results) if is_standalone() }}"

# Override with `dbt run --vars '{name: value}'`. docs/settings.md explains each.
vars:
  # Files. The input may also be a database, and null is the demo log.
  input: null
  output: null
  requests: null
  tag_aliases: null
  tags_kept_apart: null
  tags_ignored: null

  # Reading. Null leaves it to the reader.
  query: null
  columns: null
  tag_separator: null
  encoding: null
  date_format: null
  time_zone: UTC

  # careful, paper or none.
  cleaning: careful

  # The unit of time: day, week, month, quarter or year. auto takes it from the log.
  period: auto

  # A concept is a tag on min_resources resources in each of min_months months. Null fits them to the log.
  min_resources: null
  min_months: null

  # The trend window, as YYYY-MM. Null takes it from the log.
  first_month: null
  last_month: null
  # Months in a sliding frame. Null is three periods, or one quarter or year.
  frame_months: null

  # A pair is tracked from this many shared resources, summed over frames and divided by their length.
  # Null fits it to the log.
  min_pair_support: null
  # ovl, cf, ncf or rncf.
  method: rncf
  fitness_threshold: 0.7
  false_discovery_rate: 0.05

  # Recommendations: recent, or the paper's product of cosine or pmi, modulated by trends to the power alpha.
  recommender: recent
  alpha: 0.5
  top_k: 10
  # Their evaluation: the months held out (null takes enough for 3,000 posts), and the posts in them that a
  # resource needs for the paper's protocol (the paper asks for 50).
  test_months: null
  min_test_posts: 3

  # Sessions. A null as_of is a second after the log's last post.
  kappa: 0.1
  neighbours: 20
  as_of: null
  # blend, or one of the session paper's: long_term, session, combination or lhkm.
  suggestion_model: blend

  # Limits that keep spam from blowing up the self-joins.
  max_tags_per_post: 250
  max_concepts_per_resource: 5000

  # The engine. Null is 3GB, or less on a small machine, and the work folder.
  memory_limit: null
  spill_folder: null

  # On Spark: the master's URL, a folder that it shares with this machine, and a mapping of Spark's own settings.
  # Null is an embedded Spark, in the work folder.
  spark_master: null
  spark_storage: null
  spark_conf: null

  # Also test the forecasts, recommendations and suggestions on the log's own past.
  evaluate: false

models:
  tagtide:
    +materialized: table
    staging:
      +materialized: view
      +schema: tagtide_staging
      +database: &work_database "{{ ('scratch' if target is defined and target.profile_name == 'tagtide_standalone' else none) | as_native }}"
      +docs: {node_color: slategray}
    intermediate:
      +schema: tagtide_intermediate
      +database: *work_database
      +docs: {node_color: slategray}
    serving:
      +schema: tagtide_internal
      +docs: {node_color: steelblue}
    marts:
      +schema: tagtide
      +docs: {node_color: darkorange}
      +contract: {enforced: true}

seeds:
  tagtide:
    +enabled: &is_standalone "{{ (target is defined and target.profile_name == 'tagtide_standalone') | as_bool }}"
    +database: *work_database
    +schema: seeds

unit_tests:
  tagtide:
    +enabled: *is_standalone

# dbt would run a test in YAML on a host's model of the same name. Those in tests/data run everywhere.
data_tests:
  tagtide:
    intermediate: {+enabled: *is_standalone}
    serving: {+enabled: *is_standalone}
    marts: {+enabled: *is_standalone}
