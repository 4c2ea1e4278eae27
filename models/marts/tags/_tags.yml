models:
  - name: tags
    description: Which tags are there? One row per cleaned tag.
    columns:
      - {name: tag, data_type: string, description: "{{ doc('tag') }}", data_tests: [unique, not_null]}
      - {name: stem, data_type: string, description: "{{ doc('stem') }}", data_tests: [unique]}
      - {name: uses, data_type: bigint, description: "{{ doc('uses') }}"}
      - {name: resources, data_type: bigint, description: Distinct resources that carry the tag.}
      - {name: first_month, data_type: date, description: The month of its first use.}
      - {name: last_month, data_type: date, description: The month of its last use.}
      - name: is_concept
        data_type: boolean
        description: Whether it is used enough for its pairs to be correlated, by min_resources and min_months if set.

  - name: tag_spellings
    description: Which spellings were merged into each tag? One row per spelling in the log.
    columns:
      - {name: spelling, data_type: string, description: The tag as typed., data_tests: [unique, not_null]}
      - {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - {name: uses, data_type: bigint, description: "{{ doc('uses') }}"}

  - name: tag_popularity
    description: How much was each tag used over time? One row per tag and month in which it was used.
    data_tests:
      - unique: {arguments: {column_name: "(tag, month)"}}
    columns:
      - {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - {name: month, data_type: date, description: "{{ doc('month') }}"}
      - {name: resources, data_type: bigint, description: Distinct resources given the tag in the month.}
      - {name: uses, data_type: bigint, description: "{{ doc('uses') }}"}
      - {name: share, data_type: double, description: "The tag's part of all the month's uses, from 0 to 1."}

  - name: tag_history
    description: >-
      How much was each tag used, in the unit of time that findings use? One row per tag and period in which it was
      used. build_info names the period.
    data_tests:
      - unique: {arguments: {column_name: "(tag, period_start)"}}
    columns:
      - {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - {name: period_start, data_type: date, description: The period's first day. Weeks start on Monday.}
      - {name: uses, data_type: bigint, description: "{{ doc('uses') }}"}
      - {name: share, data_type: double, description: "The tag's part of all the period's uses, from 0 to 1."}
      - {name: resources, data_type: bigint, description: Distinct resources given the tag in the period.}
      - {name: period_end, data_type: date, description: The period's last day.}
