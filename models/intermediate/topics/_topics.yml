models:
  - name: int_topic_sample
    description: Every post of a log up to about 700,000 rows, and an even sample of a larger one.

  - name: int_topic_links
    description: One row per pair of common tags that meet in the sample, with how many people put them together.

  - name: int_topic_graph
    description: The links, and the pairs of linked tags whose names share a word.

  - name: int_topic_tags
    description: One row per tag that has a topic. Topics are numbered from the most used, and the general one is last.

  - name: int_topics
    description: One row per topic, with its label.

  - name: int_topic_periods
    description: One row per topic and period with posts. `uses` counts the topic's posts, and `total` all posts.

  - name: int_compared_periods
    description: The recent periods, and the earlier ones that a move between topics is judged against.

  - name: int_topic_company
    description: >-
      How often a tag stands beside another tag of a topic, recently and before. One row per tag, topic and kind of
      voter. Rows with a key of 0 hold the totals.

unit_tests:
  - name: a_person_links_two_tags_once_and_lone_tags_meet_on_their_resource
    model: int_topic_links
    given:
      - input: ref('srv_tags')
        rows: [{tag_key: 1, uses: 8}, {tag_key: 2, uses: 8}, {tag_key: 3, uses: 2}]
      - input: ref('int_topic_sample')
        format: csv
        rows: |
          person_key,resource_key,tag_keys
          1,1,"[1, 2]"
          1,2,"[1, 2]"
          2,3,"[1, 2]"
          3,4,"[1, 2]"
          4,5,"[1, 2, 3]"
          5,6,"[1, 2, 3]"
          6,7,[1]
          7,7,[2]
          8,8,[1]
    expect:
      # Five people and resource 7 meet 7 times, with 9 partners in all. Tag 3 has too few people.
      rows:
        - {tag_a_key: 1, tag_b_key: 2, people: 6, weight: 4.666666666666667}

  - name: names_that_share_a_word_are_alike
    model: int_topic_graph
    given:
      - input: ref('srv_tags')
        rows:
          - {tag_key: 1, tag: Graph layout}
          - {tag_key: 2, tag: graph of graph}
          - {tag_key: 3, tag: dynamic-graph}
          - {tag_key: 4, tag: level of detail}
          - {tag_key: 5, tag: unlinked graph}
      - input: ref('int_topic_links')
        rows:
          - {tag_a_key: 1, tag_b_key: 2, people: 3, weight: 2}
          - {tag_a_key: 3, tag_b_key: 4, people: 1, weight: 1}
    expect:
      rows:
        - {tag_a_key: 1, tag_b_key: 2, people: 3, weight: 2, likeness: 0.125}
        - {tag_a_key: 1, tag_b_key: 3, people: 0, weight: 0, likeness: 0.125}
        - {tag_a_key: 2, tag_b_key: 3, people: 0, weight: 0, likeness: 0.125}
        - {tag_a_key: 3, tag_b_key: 4, people: 1, weight: 1, likeness: 0}

  - name: a_label_is_three_tags_that_are_short_enough_to_read
    model: int_topics
    given:
      - input: ref('srv_tags')
        rows:
          - {tag_key: 1, tag: a}
          - {tag_key: 2, tag: b}
          - {tag_key: 3, tag: c}
          - {tag_key: 4, tag: d}
          - {tag_key: 5, tag: a heading from some classification}
          - {tag_key: 6, tag: to read}
      - input: ref('int_topic_tags')
        format: csv
        rows: |
          topic_key,tag_key,rank,is_general
          1,4,1,false
          1,5,2,false
          1,1,3,false
          1,3,4,false
          1,2,5,false
          2,6,1,true
    expect:
      rows:
        - {topic_key: 1, topic: "d, a, c", tags: "d, a heading from some classification, a, c, b", tag_count: 5}
        - {topic_key: 2, topic: "general: to read", tags: to read, tag_count: 1}

  - name: a_post_counts_once_for_each_of_its_topics
    model: int_topic_periods
    given:
      - input: ref('int_topics')
        rows: [{topic_key: 1}, {topic_key: 2}]
      - input: ref('int_topic_tags')
        rows: [{topic_key: 1, tag_key: 1}, {topic_key: 2, tag_key: 3}, {topic_key: 1, tag_key: 4}]
      - input: ref('int_posts')
        format: csv
        rows: |
          post_key,period_index,tag_keys
          1,10,"[1, 3, 4]"
          2,10,"[2, 4]"
          3,10,"[2, 5]"
          4,12,[3]
    expect:
      rows:
        - {topic_key: 1, period_index: 10, uses: 2, total: 3}
        - {topic_key: 2, period_index: 10, uses: 1, total: 3}
        - {topic_key: 1, period_index: 12, uses: 0, total: 1}
        - {topic_key: 2, period_index: 12, uses: 1, total: 1}
