models:
  - name: int_series
    description: >-
      Each tag's share of the uses, and each topic's of the posts, in the periods in which it was used. A tag is the
      pair of its key with itself, and a topic that of its negated key. `support` counts the people who used a tag, and
      `broad_value` is its share with each of them counted once.
  - name: int_forecasts
    description: The forecast, range and emergence of each tag and topic in recent use.
    data_tests:
      - unique: {arguments: {column_name: tag_a_key}}
  - name: int_pair_forecasts
    description: The same for the correlation of each pair that has a trend or a season.

unit_tests:
  - name: a_series_counts_uses_and_people
    model: int_series
    given:
      - input: ref('int_log_periods')
        rows: []
      - input: ref('int_periods')
        rows: [{period_number: 1, period_index: 50}]
      - input: ref('int_calendar')
        rows: [{day_index: 7, period_index: 50}, {day_index: 8, period_index: 50}, {day_index: 90, period_index: 53}]
      - input: ref('int_tag_uses')
        rows:
          - {tag_key: 1, user_key: 1, day_index: 7}
          - {tag_key: 1, user_key: 1, day_index: 8}
          - {tag_key: 2, user_key: 1, day_index: 7}
          - {tag_key: 2, user_key: null, day_index: 7}
          - {tag_key: 2, user_key: null, day_index: 7}
          - {tag_key: 2, user_key: 2, day_index: 90}
      - input: ref('int_topic_periods')
        rows:
          - {topic_key: 1, period_index: 50, uses: 2, total: 4}
          - {topic_key: 2, period_index: 50, uses: 0, total: 4}
    expect:
      rows:
        - {tag_a_key: 1, period_number: 1, value: 0.4, broad_value: 0.25, support: 1}
        - {tag_a_key: 2, period_number: 1, value: 0.6, broad_value: 0.75, support: 3}
        - {tag_a_key: -1, period_number: 1, value: 0.5, broad_value: 0.5, support: 2}
