models:
  - name: int_best_pair
    description: >-
      One row. If no pair is tracked, the most resources that any two tags share, which tells whether other
      thresholds would help.
  - name: int_finer_period
    description: One row, with the longest period that the dates allow and of which there are enough to test, if any.
  - name: int_why_no_trends
    description: One row, with why trend tables are empty and, only if it would help, a command to try.
