models:
  - name: topics
    description: >-
      Which topics are there, and which are growing? One row per group of tags that are used together. Shares are
      parts of all posts, as in topic_history.
    columns:
      - {name: topic, data_type: string, description: "{{ doc('topic') }}", data_tests: [unique, not_null]}
      - {name: tags, data_type: string, description: "All its tags, in the order of topic_tags, with commas between."}
      - {name: share, data_type: double, description: The part of all the log's posts that have any of its tags.}
      - name: status
        data_type: string
        description: "{{ doc('status') }}"
        data_tests:
          - accepted_values: {arguments: {values: [new, rising, steady, peaked, fading, gone]}}
      - {name: since, data_type: date, description: The first day of the period from which the status holds.}
      - {name: share_before, data_type: double, description: The share that it has risen or fallen from. Null if steady.}
      - {name: share_now, data_type: double, description: "{{ doc('level_now') }}"}
      - {name: forecast, data_type: double, description: "The share expected over the next 3 periods (1, for years)."}
      - {name: forecast_low, data_type: double, description: The low end of the forecast's 80% range.}
      - {name: forecast_high, data_type: double, description: The high end of the forecast's 80% range.}
      - name: emergence
        data_type: double
        description: >-
          Higher the more surely and strongly the share of the next 12 periods (3, for years) will pass that of the last.
      - {name: uses, data_type: bigint, description: "Posts with any of its tags, each counted once."}
      - {name: tag_count, data_type: integer, description: How many tags it has.}
      - name: is_general
        data_type: boolean
        description: Whether this is the one group of tags that go with every topic, such as release numbers.
      - {name: before_from, data_type: date, description: The start of the first period that share_before covers.}
      - {name: before_to, data_type: date, description: The start of the last period that share_before covers.}
      - {name: now_from, data_type: date, description: The start of the first period that share_now covers.}

  - name: topic_tags
    description: Which tags make up each topic? One row per tag that has a topic. Rare tags have none.
    data_tests:
      - unique: {arguments: {column_name: "(topic, rank)"}}
    columns:
      - {name: topic, data_type: string, description: "{{ doc('topic') }}", data_tests: [not_null]}
      - {name: tag, data_type: string, description: "{{ doc('tag') }}", data_tests: [unique, not_null]}
      - {name: rank, data_type: integer, description: "The tag's place in its topic, from 1. Much used tags that are seldom used outside it lead."}
      - {name: uses, data_type: bigint, description: "{{ doc('uses') }}"}

  - name: topic_history
    description: How large was each topic over time? One row per topic and period in which the log has posts.
    data_tests:
      - unique: {arguments: {column_name: "(topic, period_start)"}}
    columns:
      - {name: topic, data_type: string, description: "{{ doc('topic') }}"}
      - {name: period_start, data_type: date, description: The period's first day.}
      - {name: uses, data_type: bigint, description: "Posts with any of the topic's tags, each counted once."}
      - name: share
        data_type: double
        description: Their part of the period's posts. A post can be in several topics, so shares can add up to over 1.
      - {name: period_end, data_type: date, description: The period's last day.}

  - name: topic_trends
    description: >-
      Which topics are rising, fading or seasonal? One row per topic and trend that passes the same tests as in
      tag_trends. Values are shares, as in topic_history.
    data_tests:
      - unique: {arguments: {column_name: "(topic, trend_type)"}}
    columns:
      - {name: topic, data_type: string, description: "{{ doc('topic') }}"}
      - {name: trend_type, data_type: string, description: "{{ doc('trend_type') }}"}
      - {name: direction, data_type: string, description: rising or falling. Null for a season.}
      - {name: peak_month, data_type: integer, description: "A season's highest calendar month, 1 to 12."}
      - {name: strength, data_type: double, description: "{{ doc('strength') }}"}
      - {name: q_value, data_type: double, description: "{{ doc('q_value') }}"}
      - name: start_value
        data_type: double
        description: The observed level in the trend window's first 12 periods (3, for years).
      - {name: end_value, data_type: double, description: "{{ doc('level_now') }}"}
      - name: change
        data_type: double
        description: end_value less start_value, or for a season the line's peaks less its troughs.
      - {name: forecast, data_type: double, description: "The level expected over the next 3 periods (1, for years)."}
      - {name: r_squared, data_type: double, description: The part of the series' variance that the shape explains.}
      - {name: explained_by, data_type: string, description: "{{ doc('explained_by') }}"}
      - {name: status, data_type: string, description: "{{ doc('status') }}"}
      - {name: since, data_type: date, description: The first day of the period from which the status holds.}
      - {name: start_to, data_type: date, description: The start of the last period that start_value covers.}
      - {name: end_from, data_type: date, description: The start of the first period that end_value covers.}

  - name: topic_moves
    description: >-
      Which tags are joining or leaving each topic? One row per topic and tag whose part of the topic's posts has at
      least doubled or halved, by more than chance. The last 12 periods (3 years) are set against the 24 (6) before.
    data_tests:
      - unique: {arguments: {column_name: "(topic, tag)"}}
    columns:
      - {name: topic, data_type: string, description: "{{ doc('topic') }}"}
      - {name: tag, data_type: string, description: "The tag, which need not be one of the topic's own."}
      - name: direction
        data_type: string
        description: joining or leaving.
        data_tests:
          - accepted_values: {arguments: {values: [joining, leaving]}}
      - name: share_before
        data_type: double
        description: The part of the topic's earlier posts that had the tag beside another of the topic's tags.
      - {name: share_now, data_type: double, description: The same part of its recent posts.}
      - {name: strength, data_type: double, description: "{{ doc('strength') }}"}
      - {name: q_value, data_type: double, description: "{{ doc('q_value') }}"}
      - {name: explained_by, data_type: string, description: "The tag's other name, if a rename accounts for the row."}
