models:
  - name: int_best_pair
    description: >-
      One row, with whether any pair is tracked and tested. If not, also the most that two tags are used together,
      which tells whether other thresholds would help.
  - name: int_finer_period
    description: One row, with the longest period that the dates allow and of which there are enough to test, if any.
  - name: int_why_no_trends
    description: One row, with why trend tables are empty and, only if it would help, a command to try.
