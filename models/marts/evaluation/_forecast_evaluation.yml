models:
  - name: forecast_evaluation
    description: >-
      How good are the forecasts of tag_outlook on this log? One row per method and cut-off. Each method sees the log up
      to the cut-off, and forecasts each tag's share of the next 3 periods (1, for years).
    data_tests:
      - unique: {arguments: {column_name: "(method, cutoff)"}}
    columns:
      - name: method
        data_type: string
        description: "forecast, or a plain mean: the tag's share of the last 1, 3, 6 or 12 periods."
      - {name: cutoff, data_type: date, description: The last day that the method knew of., data_tests: [not_null]}
      - name: tags
        data_type: bigint
        description: The tags scored, which are those with 10 uses in the 12 periods (3, for years) up to the cut-off.
      - name: error
        data_type: double
        description: The sum of their absolute errors over the sum of their actual shares. Null if that is 0.
      - name: relative_error
        data_type: double
        description: The error over that of the plain mean that turned out best at this cut-off. Under 1 is better.
      - name: range_held
        data_type: double
        description: The share of those tags that fell within their 80% range. Null for a plain mean.
      - name: emerging_grew
        data_type: double
        description: >-
          Of the 50 tags highest in emergence, the share that were larger in the next 12 periods (3, for years) than in
          the last. Null for a plain mean, and until those periods have passed.
