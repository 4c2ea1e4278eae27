models:
  - name: srv_pair_lines
    description: One row per row of pair_trends, holding the line that pair_history shows.
    columns:
      - {name: tag_a_key, description: The key of the tag that sorts first.}
      - {name: tag_b_key, description: The key of the tag that sorts last.}
      - {name: trend_type, description: "{{ doc('trend_type') }}"}
      - {name: line, description: The fitted value in each frame.}
