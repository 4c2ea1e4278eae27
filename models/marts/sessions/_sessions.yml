models:
  - name: sessions
    description: >-
      When did each user stay on one topic? One row per user and session. A post starts a session when its Jaccard
      with the user's previous post is below kappa.
    data_tests:
      - unique: {arguments: {column_name: "(user_id, session_number)"}}
    columns:
      - {name: user_id, data_type: string, description: "{{ doc('user_id') }}"}
      - {name: session_number, data_type: integer, description: "The session's place among its user's, from 1."}
      - {name: started_at, data_type: timestamp, description: When its first tag was given.}
      - {name: ended_at, data_type: timestamp, description: When its last tag was given.}
      - {name: posts, data_type: integer, description: How many posts it has.}

  - name: session_similarity
    description: How long does a topic last? One row per time interval in which some user has two posts.
    columns:
      - {name: interval_minutes, data_type: integer, description: The width of the interval around a post.}
      - name: mean_jaccard
        data_type: double
        description: A post's mean Jaccard with its user's other posts in the interval, averaged per user, then over users.
      - {name: users, data_type: bigint, description: How many users the mean is over.}

unit_tests:
  - name: a_jaccard_below_kappa_starts_a_session
    model: sessions
    overrides:
      vars: {kappa: 0.1, time_zone: UTC}
    given:
      - input: ref('srv_users')
        rows: [{user_key: 1, user_id: ann}]
      - input: ref('srv_zone_offsets')
        rows:
          - {valid_from: -1000, valid_until: 100, seconds_ahead: 0}
          - {valid_from: 100, valid_until: 1000, seconds_ahead: 3600}
      - input: ref('srv_user_posts')
        format: csv
        rows: |
          user_key,post_number,posted_at,ended_at,jaccard
          1,1,0,90,
          1,2,60,60,0.1
          1,3,120,120,0.09
    expect:
      rows:
        - {session_number: 1, started_at: "1970-01-01 00:00:00", ended_at: "1970-01-01 00:01:30", posts: 2}
        - {session_number: 2, started_at: "1970-01-01 01:02:00", ended_at: "1970-01-01 01:02:00", posts: 1}

  - name: a_bulk_import_is_sampled_and_keeps_its_mean
    model: session_similarity
    given:
      - input: ref('int_period')
        rows: [{date_precision: second}]
      - input: ref('int_users')
        format: sql
        rows: select 1 as user_key, 'ann' as user_id, 4001 as log_rows
      - input: ref('int_posts')
        format: sql
        # Past the limit on pairs. Any two of these posts share one tag of three.
        rows: select range as post_key, 1 as user_key, 0 as posted_at, [0, range + 1] as tag_keys from range(4001)
    expect:
      format: sql
      rows: |
        select
            unnest([10, 30] || range(144, 1441, 144))::integer as interval_minutes,
            0.333333333::double as mean_jaccard,
            1::bigint as users
