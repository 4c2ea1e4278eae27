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
