models:
  - name: int_frames
    description: One row per sliding frame of the window that has data.
  - name: int_concepts
    description: One row per tag that is used enough in the window for its pairs to be correlated.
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
  - name: frames_follow_the_calendar_and_skip_a_pause
    model: int_frames
    given:
      - input: ref('int_period')
        rows: [{period_months: 1, frame_periods: 3}]
      - input: ref('int_periods')
        format: csv
        rows: |
          period_number,period_index,uses
          1,24240,1
          2,24241,10
          3,24250,100
    expect:
      rows:
        - {frame: 1, month: 2020-02-01, first_period_number: 1, last_period_number: 2, uses: 11}
        - {frame: 2, month: 2020-03-01, first_period_number: 2, last_period_number: 2, uses: 10}
        - {frame: 3, month: 2020-10-01, first_period_number: 3, last_period_number: 3, uses: 100}

  - name: a_young_tag_is_a_concept_if_it_is_not_rare
    model: int_concepts
    overrides: {vars: {min_resources: null, min_months: null}}
    given: &steady_young_and_rare_tags
      - input: ref('int_periods')
        format: sql
        rows: select range as period_index, 25000 as uses from range(20)
      - input: ref('int_tag_periods')
        format: sql
        rows: |
          select 1 as tag_key, range as period_index, 5 as resources from range(12)
          union all values (2, 19, 100), (3, 19, 99), (3, 20, 99)
    expect:
      rows: [{tag_key: 1}, {tag_key: 2}]

  - name: thresholds_that_are_set_are_the_papers_rule
    model: int_concepts
    overrides: {vars: {min_resources: 5, min_months: 12}}
    given: *steady_young_and_rare_tags
    expect:
      rows: [{tag_key: 1}]

  - name: frames_sum_their_periods_over_concepts_only
    model: int_frame_weights
    given:
      - input: ref('int_frames')
        rows:
          - {frame: 1, first_period_index: 1, last_period_index: 3}
          - {frame: 2, first_period_index: 2, last_period_index: 4}
      - input: ref('int_concepts')
        rows: [{tag_key: 1}, {tag_key: 2}]
      - input: ref('int_period_counts')
        format: csv
        rows: |
          period_index,resource_key,tag_key,taggers
          1,1,1,2
          3,1,1,1
          4,1,2,5
          3,1,3,9
    expect:
      rows:
        - {frame: 1, resource_total: 3, resource_concepts: 1}
        - {frame: 2, resource_total: 6, resource_concepts: 2}
