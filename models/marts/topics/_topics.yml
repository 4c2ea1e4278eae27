models:
  - name: topic_tags
    description: Which tags make up each topic? One row per tag that has a topic. Rare tags have none.
    data_tests:
      - unique: {arguments: {column_name: "(topic, rank)"}}
    columns:
      - {name: topic, data_type: string, description: "{{ doc('topic') }}", data_tests: [not_null]}
      - {name: tag, data_type: string, description: "{{ doc('tag') }}", data_tests: [unique, not_null]}
      - {name: rank, data_type: integer, description: "The tag's place in its topic, from 1 for the most used."}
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
