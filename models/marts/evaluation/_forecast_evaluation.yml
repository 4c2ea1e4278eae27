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

unit_tests:
  - name: forecasts_are_scored_against_the_best_plain_mean
    model: forecast_evaluation
    given:
      - {input: ref('int_window'), rows: [{periods: 16}]}
      - {input: ref('int_period'), rows: [{recent_periods: 12}]}
      - {input: ref('int_periods'), rows: [{period_number: 4, period_end: 2020-04-30}]}
      - input: ref('int_past_forecasts')
        format: csv
        rows: |
          cutoff,tag_key,forecast,forecast_low,forecast_high,emergence
          4,1,0.25,0.125,0.25,1
          4,2,0.125,0,0.2,2
          4,3,0.5,0,1,3
          4,4,0.5,0,1,4
      - input: ref('int_cutoff_shares')
        format: csv
        rows: |
          cutoff,tag_key,recent_uses,actual_share,last_1_share,last_3_share,last_6_share,last_12_share,recent_share,later_share
          4,1,10,0.25,0,0.5,0.75,1,0.1,0.2
          4,2,10,0.25,0,0.25,0.75,1,0.1,0.1
          4,3,9,0.25,0,0,0,0,0.1,0.2
          4,4,1,0.25,0,0,0,0,0.1,0.2
    expect:
      rows:
        - {method: forecast, tags: 2, error: 0.25, relative_error: 0.5, range_held: 0.5, emerging_grew: 0.75}
        - {method: mean of last 1, tags: 2, error: 1, relative_error: 2, range_held: null, emerging_grew: null}
        - {method: mean of last 3, tags: 2, error: 0.5, relative_error: 1, range_held: null, emerging_grew: null}
        - {method: mean of last 6, tags: 2, error: 2, relative_error: 4, range_held: null, emerging_grew: null}
        - {method: mean of last 12, tags: 2, error: 3, relative_error: 6, range_held: null, emerging_grew: null}
