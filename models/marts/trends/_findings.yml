models:
  - name: pair_trends
    description: >-
      Which tags are coming together, drifting apart or meeting each year? One row per pair and trend that passes a
      test at false_discovery_rate. A pair can have a shift and a season. Values are the measure set by `method`.
    data_tests:
      - unique: {arguments: {column_name: "(tag_a, tag_b, trend_type)"}}
    columns:
      - &tag_a {name: tag_a, data_type: string, description: "{{ doc('tag_a') }}"}
      - &tag_b {name: tag_b, data_type: string, description: "{{ doc('tag_b') }}"}
      - &trend_type
        name: trend_type
        data_type: string
        description: "{{ doc('trend_type') }}"
        data_tests:
          - accepted_values: {arguments: {values: [shifting, stabilizing, cyclic]}}
      - &direction
        name: direction
        data_type: string
        description: "rising or falling. Null for a season."
        data_tests:
          - accepted_values: {arguments: {values: [rising, falling]}}
      - &peak_month
        name: peak_month
        data_type: integer
        description: "A season's highest calendar month, 1 to 12. Otherwise null."
      - &strength {name: strength, data_type: double, description: "{{ doc('strength') }}"}
      - &q_value {name: q_value, data_type: double, description: "{{ doc('q_value') }}"}
      - &start_value
        name: start_value
        data_type: double
        description: "The observed level in the trend window's first 12 periods (3, for years)."
      - &end_value {name: end_value, data_type: double, description: "{{ doc('level_now') }}"}
      - &change
        name: change
        data_type: double
        description: "end_value less start_value, or for a season the line's peaks less its troughs."
      - &forecast
        {name: forecast, data_type: double, description: "The level expected over the next 3 periods (1, for years)."}
      - &r_squared
        {name: r_squared, data_type: double, description: "The part of the series' variance that the shape explains."}
      - &explained_by {name: explained_by, data_type: string, description: "{{ doc('explained_by') }}"}
      - &status
        name: status
        data_type: string
        description: "{{ doc('status') }}"
        data_tests:
          - not_null
          - accepted_values: {arguments: {values: [new, rising, steady, peaked, fading, gone]}}
      - &since {name: since, data_type: date, description: "The first day of the period from which the status holds."}
      - &start_to {name: start_to, data_type: date, description: The start of the last period that start_value covers.}
      - &end_from {name: end_from, data_type: date, description: The start of the first period that end_value covers.}

  - name: tag_trends
    description: >-
      Which tags are rising, fading or seasonal? One row per tag and trend that passes a test at
      false_discovery_rate. Values are shares, as in tag_history.
    data_tests:
      - unique: {arguments: {column_name: "(tag, trend_type)"}}
    columns:
      - &tag {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - *trend_type
      - *direction
      - *peak_month
      - *strength
      - *q_value
      - *start_value
      - *end_value
      - *change
      - *forecast
      - *r_squared
      - *explained_by
      - *status
      - *since
      - *start_to
      - *end_from

  - name: pair_bursts
    description: >-
      Which tags suddenly went together for a while? One row per pair and one-off surge that passes a test at
      false_discovery_rate.
    data_tests:
      - unique: {arguments: {column_name: "(tag_a, tag_b, first_day)"}}
    columns:
      - *tag_a
      - *tag_b
      - &first_month {name: first_month, data_type: date, description: "The month of first_day."}
      - &last_month {name: last_month, data_type: date, description: "The month of last_day."}
      - &is_ongoing
        {name: is_ongoing, data_type: boolean, description: "Whether it lasts to the end of the trend window."}
      - *strength
      - *q_value
      - &burst_votes
        name: votes
        data_type: double
        description: "Posts during the burst, counting at most 1 a period and 3 in all for each person."
      - &burst_expected
        name: expected_votes
        data_type: double
        description: "The votes that the rate of the 12 periods (3 years) on each side would have given."
      - *explained_by
      - &kind
        name: kind
        data_type: string
        description: >-
          burst: over within 12 periods (3, for years). wave: over, but longer. ongoing: still going, and too young
          to tell. arrival: it came, and has stayed for longer than that.
        data_tests:
          - accepted_values: {arguments: {values: [burst, wave, ongoing, arrival]}}
      - &first_day {name: first_day, data_type: date, description: "The first day of its first period."}
      - &last_day {name: last_day, data_type: date, description: "The last day of its last period."}

  - name: tag_bursts
    description: >-
      Which tags surged, and when? One row per tag and one-off surge that passes a test at false_discovery_rate.
    data_tests:
      - unique: {arguments: {column_name: "(tag, first_day)"}}
    columns:
      - *tag
      - *first_month
      - *last_month
      - *is_ongoing
      - *strength
      - *q_value
      - *burst_votes
      - *burst_expected
      - *explained_by
      - *kind
      - *first_day
      - *last_day

  - name: pair_changes
    description: >-
      Which pairs are changing now? One row per tested pair in use lately: its correlation in the last 12 periods (3,
      for years) against as many before. Rows with a direction pass a test at false_discovery_rate.
    data_tests:
      - unique: {arguments: {column_name: "(tag_a, tag_b)"}}
    columns:
      - *tag_a
      - *tag_b
      - &change_direction
        name: direction
        data_type: string
        description: "rising or falling. Null if the change could be chance, or has since stopped or turned."
      - &change_strength
        {name: strength, data_type: double, description: "{{ doc('strength') }} 0 with no direction."}
      - &change_q_value
        {name: q_value, data_type: double, description: "{{ doc('q_value') }} Null with no direction."}
      - &growth
        name: growth
        data_type: double
        description: "votes over expected_votes, less 1, so 0.5 is up by half. Null if none were expected."
      - &change_votes
        name: votes
        data_type: double
        description: "Posts in the recent periods, counting at most 1 a period and 3 in all for each person."
      - &change_expected
        name: expected_votes
        data_type: double
        description: "The votes that the rate of the periods before would have given."
      - *explained_by

  - name: tag_changes
    description: >-
      Which tags are changing now? One row per tested tag in use lately: its share in the last 12 periods (3, for
      years) against as many before. Rows with a direction pass a test at false_discovery_rate.
    data_tests:
      - unique: {arguments: {column_name: tag}}
    columns:
      - *tag
      - *change_direction
      - *change_strength
      - *change_q_value
      - *growth
      - *change_votes
      - *change_expected
      - *explained_by

  - name: tag_outlook
    description: >-
      What is each tag doing now, and what comes next? One row per tag used in the last 12 periods (3, for years).
      New tags come first, then rising ones. Shares are as in tag_history.
    data_tests:
      - unique: {arguments: {column_name: tag}}
    columns:
      - *tag
      - *status
      - *since
      - {name: share_now, data_type: double, description: "{{ doc('level_now') }}", data_tests: [not_null]}
      - {name: forecast, data_type: double, description: "The share expected over the next 3 periods (1, for years)."}
      - {name: forecast_low, data_type: double, description: "The low end of the forecast's 80% range."}
      - {name: forecast_high, data_type: double, description: "The high end of the forecast's 80% range."}
      - name: emergence
        data_type: double
        description: >-
          Higher the more surely and strongly the share of the next 12 periods (3, for years) will pass that of the
          last. At most 0 for a tag that is gone, or moving only through a rename.
      - *explained_by
      - name: share_before
        data_type: double
        description: "The share that the tag has risen or fallen from. Null if it is steady."
      - {name: recent_uses, data_type: bigint, description: "Uses in the last 12 periods (3, for years)."}
      - {name: before_from, data_type: date, description: The start of the first period that share_before covers.}
      - {name: before_to, data_type: date, description: The start of the last period that share_before covers.}
      - {name: now_from, data_type: date, description: The start of the first period that share_now covers.}

  - name: trends_for
    description: >-
      trends_for(tag): the tag's partners that are rising, falling or seasonal, changes of relationship first. It has
      the columns of pair_trends, with `partner` for the two tags.
    config: {contract: {enforced: false}}

  - name: pair_history
    description: >-
      pair_history(tag_a, tag_b): a tracked pair's `correlation` in every frame, zeros included, beside the `fitted`
      line of its trends and all four measures. The tags may come in either order.
    config: {contract: {enforced: false}}
