models:
  - name: int_period_weights
    description: How much each period counts towards what goes together now. One row per period with any use.
  - name: int_cooccurrences
    description: How often a tag has met each partner, with older periods, longer lists and one person's repeats counting less.
  - name: int_tag_similarities
    description: The cosine and positive PMI of every two tags that share a resource, over the whole log.

unit_tests:
  - name: a_quiet_month_ages_the_past_less_and_a_gap_not_at_all
    model: int_period_weights
    given:
      - input: ref('int_period')
        rows: [{periods_per_year: 12}]
      - input: ref('int_log_periods')
        rows:
          - {period_index: 1, uses: 10000}
          - {period_index: 2, uses: 5000}
          - {period_index: 3, uses: 90000}
          - {period_index: 9000, uses: 10000}
    expect:
      # The ages of the months' middles are 3, 2.25, 1.5 and 0.5.
      rows:
        - {period_index: 1, later_uses: 105000, slow_weight: 0.5}
        - {period_index: 2, later_uses: 100000, slow_weight: 0.5547002}
        - {period_index: 3, later_uses: 10000, slow_weight: 0.6324555}
        - {period_index: 9000, later_uses: 0, slow_weight: 0.8164966}

  - name: a_busy_year_ages_the_past_by_twelve_months
    model: int_period_weights
    given:
      - input: ref('int_period')
        rows: [{periods_per_year: 1}]
      - input: ref('int_log_periods')
        rows: [{period_index: 2020, uses: 60000}, {period_index: 2021, uses: 900000}]
    expect:
      # The ages are 15 and 6.
      rows: [{period_index: 2020, slow_weight: 0.25}, {period_index: 2021, slow_weight: 0.37796447}]
