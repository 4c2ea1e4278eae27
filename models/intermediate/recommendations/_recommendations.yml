models:
  - name: int_period_weights
    description: How much each period counts towards what goes together now. One row per period with any use.
  - name: int_cooccurrences
    description: How often a tag has met each partner, with older periods, longer lists and one person's repeats counting less.
  - name: int_lone_baskets
    description: The tags that were given to a resource one at a time, where there are several. One row each.
  - name: int_tagged_resources
    description: One row per resource and tag, over the whole log, for the cosine and PMI.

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

  - name: one_persons_repeats_fade_and_what_nobody_seconds_is_one_vote
    model: int_cooccurrences
    given:
      - {input: ref('int_lone_baskets'), rows: []}
      - input: ref('int_period_weights')
        rows: [{period_index: 1, later_uses: 0, slow_weight: 1}]
      - input: ref('int_tag_periods')
        format: sql
        rows: select unnest([1, 2, 3]) as tag_key, 1 as period_index, 1 as uses
      - input: ref('int_posts')
        format: sql
        # User 1 gives two pairs 9 times each, and 20 posts with no user give the first.
        rows: |
          select 1 as user_key, 1 as resource_key, 1 as period_index, unnest([[1, 2], [1, 3]]) as tag_keys from range(9)
          union all select null, 1, 1, [1, 2] from range(20)
    expect:
      # 9 uses are 9 * 4 / 12 = 3 votes, and 18 are 72 / 21.
      rows:
        - {tag_key: 1, partner_key: 1, weight: 23.428572}
        - {tag_key: 1, partner_key: 2, weight: 23}
        - {tag_key: 1, partner_key: 3, weight: 1}
        - {tag_key: 2, partner_key: 1, weight: 23}
        - {tag_key: 2, partner_key: 2, weight: 23}
        - {tag_key: 3, partner_key: 1, weight: 1}
        - {tag_key: 3, partner_key: 3, weight: 1}

  - name: in_one_persons_log_their_repeats_count
    model: int_cooccurrences
    given:
      - {input: ref('int_lone_baskets'), rows: []}
      - input: ref('int_period_weights')
        rows: [{period_index: 1, later_uses: 0, slow_weight: 1}]
      - input: ref('int_tag_periods')
        rows: [{tag_key: 1, period_index: 1, uses: 2}]
      - input: ref('int_posts')
        format: sql
        rows: select 1 as user_key, 1 as resource_key, 1 as period_index, [1, 2] as tag_keys from range(2)
    expect:
      rows: [{partner_key: 1, weight: 2}, {partner_key: 2, weight: 2}]

  - name: a_basket_needs_two_tags_that_came_alone
    model: int_lone_baskets
    given:
      - {input: ref('int_resources'), rows: []}
      - input: ref('int_posts')
        format: sql
        rows: |
          select * from (values
              (1, 1, 1, [7]), (1, 1, 2, [8]), (2, 1, 3, [8]), (3, 1, 4, [7, 9]), (1, 2, 1, [7]), (2, 2, 2, [7])
          ) as posts (user_key, resource_key, period_index, tag_keys)
    expect:
      rows:
        - {resource_key: 1, tag_key: 7, user_key: 1, last_period_index: 3, tags: 2, use_rank: 2}
        - {resource_key: 1, tag_key: 8, user_key: null, last_period_index: 3, tags: 2, use_rank: 1}
