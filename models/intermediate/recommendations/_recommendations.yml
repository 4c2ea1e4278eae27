models:
  - name: int_month_weights
    description: How much each month counts towards what goes together now. One row per month with any use.
  - name: int_cooccurrences
    description: How often a tag has met each partner, with older months and longer lists counting less.
  - name: int_recent_partners
    description: The default recommender's evidence, for each tag's most telling partners.
  - name: int_tag_similarities
    description: The cosine and positive PMI of every two tags that share a resource, over the whole log.

unit_tests:
  - name: a_quiet_month_ages_the_past_less_and_a_gap_not_at_all
    model: int_month_weights
    given:
      - input: ref('int_tag_months')
        rows:
          - {month_index: 1, tag_key: 1, uses: 10000}
          - {month_index: 2, tag_key: 1, uses: 3000}
          - {month_index: 2, tag_key: 2, uses: 2000}
          - {month_index: 3, tag_key: 1, uses: 90000}
          - {month_index: 9000, tag_key: 1, uses: 10000}
    expect:
      # The ages of the months' middles are 3, 2.25, 1.5 and 0.5.
      rows:
        - {month_index: 1, later_uses: 105000, slow_weight: 0.5}
        - {month_index: 2, later_uses: 100000, slow_weight: 0.5547002}
        - {month_index: 3, later_uses: 10000, slow_weight: 0.6324555}
        - {month_index: 9000, later_uses: 0, slow_weight: 0.8164966}
