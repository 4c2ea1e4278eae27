models:
  - name: int_post_sequences
    description: >-
      One row per sequence in which posts are numbered, with its size: a user's posts or, under its negated key, a
      resource's posts that have no user.

  - name: int_posts
    description: >-
      One row per post: a user's tags on one resource, given no more than 30 minutes apart. Rows with no user make
      one post per resource and second. A user's previous post has the previous post_key.

unit_tests:
  - name: a_pause_of_over_30_minutes_starts_a_post
    model: int_posts
    given:
      - input: ref('int_post_sequences')
        rows: []
      - input: ref('int_calendar')
        rows: [{day_index: 0, period_index: 0}]
      - input: ref('int_tag_uses')
        format: csv
        rows: |
          user_key,resource_key,tag_key,tagged_at
          1,2,9,0
          1,2,5,1800
          1,2,9,3600
          1,2,7,5401
          1,1,3,0
          ,2,4,10
          ,2,3,10
          ,2,3,11
    expect:
      rows:
        - {user_key: 1, post_number: 1, resource_key: 1, posted_at: 0, ended_at: 0, tag_keys: "[3]"}
        - {user_key: 1, post_number: 2, resource_key: 2, posted_at: 0, ended_at: 3600, tag_keys: "[5, 9]"}
        - {user_key: 1, post_number: 3, resource_key: 2, posted_at: 5401, ended_at: 5401, tag_keys: "[7]"}
        - {user_key: null, post_number: 1, resource_key: 2, posted_at: 10, ended_at: 10, tag_keys: "[3, 4]"}
        - {user_key: null, post_number: 2, resource_key: 2, posted_at: 11, ended_at: 11, tag_keys: "[3]"}
