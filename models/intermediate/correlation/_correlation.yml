models:
  - name: int_window
    description: One row, with the months that trends cover. Stray dates and thin months at either end are left out.
  - name: int_frames
    description: One row per sliding frame of the window.
  - name: int_concepts
    description: One row per tag that is on min_resources resources in each of min_months months of the window.
  - name: int_frame_weights
    description: One row per frame and resource, with the paper's T and a list of its concepts' fr (taggers).
  - name: int_frame_vectors
    description: The concepts' vectors under CF, NCF and RNCF, without crowded resources.
  - name: int_frame_norms
    description: One row per frame and concept, with the lengths of its vectors.
  - name: int_concept_loads
    description: One row per concept, with its share of the self-join, to cut that into slices.
  - name: int_pair_fits
    description: pair_fits, on keys.

unit_tests:
  - name: strays_and_a_thin_start_do_not_stretch_the_window
    model: int_window
    overrides: &window_from_the_log
      vars: {first_month: null, last_month: null, frame_months: 3}
    given:
      - input: ref('int_log_months')
        format: sql
        rows: |
          select 23472 as month_index, 40 as uses
          union all select range, 4 from range(24100, 24130)
          union all select range, 200 from range(24130, 24150)
          union all select 24300, 40
    expect:
      rows: [{first_month_index: 24130, last_month_index: 24149, frames: 18}]

  - name: a_bulk_import_and_a_long_pause_do_not_shrink_the_window
    model: int_window
    overrides: *window_from_the_log
    given:
      - input: ref('int_log_months')
        format: sql
        rows: |
          select 24100 as month_index, 50000 as uses
          union all select range, 30 from range(24101, 24110)
          union all select range, 30 from range(24140, 24150)
    expect:
      rows: [{first_month_index: 24100, last_month_index: 24149, frames: 48}]

  - name: a_window_that_is_set_stays_within_the_log
    model: int_window
    overrides:
      vars: {first_month: "1990-01", last_month: "2030-01", frame_months: 3}
    given:
      - input: ref('int_log_months')
        format: sql
        rows: select range as month_index, 200 as uses from range(24130, 24150)
    expect:
      rows: [{first_month_index: 24130, last_month_index: 24149, frames: 18}]

  - name: frames_sum_their_months_over_concepts_only
    model: int_frame_weights
    given:
      - input: ref('int_frames')
        rows:
          - {frame: 1, first_month_index: 1, last_month_index: 3}
          - {frame: 2, first_month_index: 2, last_month_index: 4}
      - input: ref('int_concepts')
        rows: [{tag_key: 1}, {tag_key: 2}]
      - input: ref('int_monthly_counts')
        format: csv
        rows: |
          month_index,resource_key,tag_key,taggers
          1,1,1,2
          3,1,1,1
          4,1,2,5
          3,1,3,9
    expect:
      rows:
        - {frame: 1, resource_total: 3, resource_concepts: 1}
        - {frame: 2, resource_total: 6, resource_concepts: 2}
