models:
  - name: int_forecast_cutoffs
    description: The past periods after which the forecasts are tried.
  - name: int_past_forecasts
    description: What int_forecasts would have held for each tag at each cut-off.
  - name: int_cutoff_shares
    description: Each tag's share over the spans before and after each cut-off.

unit_tests:
  - name: cutoffs_leave_enough_before_and_after
    model: int_forecast_cutoffs
    given:
      - {input: ref('int_window'), rows: [{periods: 27}]}
      - {input: ref('int_period'), rows: [{forecast_periods: 3, recent_periods: 12}]}
    expect:
      rows: [{cutoff: 24}, {cutoff: 15}, {cutoff: 3}]

  - name: a_spans_share_is_of_all_its_uses
    model: int_cutoff_shares
    given:
      - {input: ref('int_forecast_cutoffs'), rows: [{cutoff: 4}]}
      - {input: ref('int_period'), rows: [{forecast_periods: 1, recent_periods: 3}]}
      - input: ref('int_periods')
        format: sql
        rows: select range as period_number, range * 2 as period_index, range * 10 as uses from range(1, 7)
      - input: ref('int_tag_periods')
        format: sql
        rows: from (values (1, 2, 7), (1, 4, 8), (1, 8, 10), (1, 10, 5), (1, 12, 50)) as t (tag_key, period_index, uses)
    expect:
      rows:
        - {last_1_share: 0.25, last_3_share: 0.2, last_6_share: 0.25, recent_uses: 18, actual_share: 0.1, later_share: 0.5}
