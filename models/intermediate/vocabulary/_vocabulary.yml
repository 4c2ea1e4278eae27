models:
  - name: int_tag_contexts
    description: >-
      One row per much used tag and context (a partner, title word, resource or user), with the number of the tag's
      sampled posts that have it.
  - name: int_alike_tags
    description: One row per pair of tags that are near in use, name or time, with how alike they are.
  - name: int_handovers
    description: >-
      One row per alike pair in which one tag overtook the other, with the period and the uses before and after it.
  - name: int_successions
    description: One row per tag that took over from another, and whether that was a rename.

unit_tests:
  - name: a_rename_keeps_the_sum_level
    model: int_successions
    given:
      - input: ref('int_handovers')
        format: sql
        rows: |
          select *, 1.0 as likeness, 1.0 as breadth, 10000.0 as log_before, 10000.0 as log_after, 7 as period_number
          from (
              values
                  (1, 2, false, 94, 0, 0, 94, 24),
                  (3, 4, false, 94, 0, 0, 376, 24),
                  (5, 6, true, 94, 0, 0, 94, 24),
                  -- The old tag did not fall.
                  (7, 8, false, 94, 94, 0, 300, 24)
          ) as pairs (old_tag_key, new_tag_key, is_release, old_before, old_after, new_before, new_after, sudden_uses)
    expect:
      rows:
        # 94 / (94 + 6), times the fourth root of 1/4 where the gain is four times the loss.
        - {old_tag_key: 1, new_tag_key: 2, is_rename: true, strength: 0.94}
        - {old_tag_key: 3, new_tag_key: 4, is_rename: false, strength: 0.6647}
        - {old_tag_key: 5, new_tag_key: 6, is_rename: false, strength: 0.94}
