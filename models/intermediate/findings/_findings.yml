models:
  - name: int_voting_posts
    description: One row per post of the trend window that is short enough to vote, with its period's number.
  - name: int_surplus_posts
    description: One row per tag or pair, period and slice of users, with the posts over their allowance of votes.
  - name: int_tag_votes
    description: One row per tag and period, with its posts and their votes.
  - name: int_pair_votes
    description: One row per tracked pair with enough votes to test, with its votes by period.
  - name: int_pair_drift
    description: One row per period, with the factor by which the typical pair stands above its baseline.
  - name: int_uses
    description: One row per tag or topic and period in which it was used. A topic's key is negative.
  - name: int_vote_lists
    description: One row per tag or topic with enough votes to test, and per family's total, with its votes by period.
  - name: int_subjects
    description: One row per tag, topic or pair to test, with its votes and baselines. A tag is paired with itself.
  - name: int_timeline
    description: One row, with the periods as the kernels take them. None if there are too few to test.
  - name: int_tests
    description: One row per subject and test that may hold, and per recent change, with its p-value.
  - name: int_discoveries
    description: One row per row of int_tests that passes at false_discovery_rate, with its q-value.
  - name: int_observed
    description: One row per subject with a discovery and period, or frame for a pair, with its observed value.
  - name: int_courses
    description: One row per subject with a discovery, with its status now and its observed levels.
  - name: int_trend_lines
    description: One row per discovered shift or season, with the fitted line that describes it.
  - name: int_renames
    description: One row per tag that gave or took a name, with the other tag and the way that this moved it.
  - name: int_findings
    description: One row per discovery that agrees with its subject's course, with its strength and explanation.
  - name: int_outlooks
    description: One row per tag or topic in recent use, with its status, share and forecast.

unit_tests:
  - name: one_person_has_one_vote_a_period_and_three_in_all
    model: int_surplus_posts
    given:
      - input: ref('int_users')
        format: sql
        rows: select range as user_key from range(1, 101)
      - input: ref('int_posts')
        rows: [{user_key: 1}]
      - input: ref('int_concepts')
        rows: [{tag_key: 1}, {tag_key: 2}]
      # User 1 posts tag 1 in six periods, with tag 2 in four of them. User 2 posts tag 2 twice in period 9.
      - input: ref('int_voting_posts')
        format: sql
        rows: |
          select range as post_key, 1 as user_key, range as period_number, if(range <= 4, [1, 2], [1]) as tag_keys
          from range(1, 7)
          union all values (7, 2, 9, [2, 3]), (8, 2, 9, [2, 3]), (9, null, 9, [1]), (10, null, 9, [1])
    expect:
      format: csv
      rows: |
        tag_a_key,tag_b_key,period_number,millionths
        1,1,1,500000
        1,1,2,500000
        1,1,3,500000
        1,1,4,500000
        1,1,5,500000
        1,1,6,500000
        1,2,1,250000
        1,2,2,250000
        1,2,3,250000
        1,2,4,250000
        2,2,1,250000
        2,2,2,250000
        2,2,3,250000
        2,2,4,250000
        2,2,9,1000000
        3,3,9,1000000

  - name: the_surplus_of_every_slice_of_users_is_taken_off
    model: int_tag_votes
    given:
      - input: ref('int_voting_posts')
        format: sql
        rows: select 1 as period_number, [1, 2] as tag_keys from range(5)
      - input: ref('int_surplus_posts')
        rows:
          - {tag_a_key: 1, tag_b_key: 1, period_number: 1, millionths: 1000000}
          - {tag_a_key: 1, tag_b_key: 1, period_number: 1, millionths: 500000}
          - {tag_a_key: 1, tag_b_key: 2, period_number: 1, millionths: 500000}
    expect:
      rows:
        - {tag_key: 1, posts: 5, votes: 3.5}
        - {tag_key: 2, posts: 5, votes: 5}

  - name: benjamini_hochberg_steps_up_and_ranks_explained_pairs_apart
    model: int_discoveries
    overrides:
      vars: {false_discovery_rate: 0.05}
    given:
      - input: ref('int_pair_votes')
        format: sql
        rows: select * from range(8)
      - input: ref('int_vote_lists')
        rows: []
      - input: ref('int_tests')
        format: csv
        rows: |
          family,tag_a_key,tag_b_key,test,p_value,explaining_tag
          pair,1,2,shift,0.001953125,0
          pair,1,3,shift,0.0146484375,0
          pair,1,4,shift,0.017578125,0
          pair,1,5,shift,0.03125,0
          pair,1,6,shift,0.00390625,2
          pair,1,2,burst,0.0078125,0
    # Of 8 pairs, 8p / rank is 1/64, 15/256, 3/64 and 1/16. The second takes the third's lower value.
    expect:
      rows:
        - {tag_b_key: 2, test: shift, q_value: 0.015625, explaining_key: null}
        - {tag_b_key: 3, test: shift, q_value: 0.046875, explaining_key: null}
        - {tag_b_key: 4, test: shift, q_value: 0.046875, explaining_key: null}
        - {tag_b_key: 6, test: shift, q_value: 0.03125, explaining_key: 6}

  - name: findings_defer_to_the_course_and_name_their_cause
    model: int_findings
    given:
      - input: ref('int_discoveries')
        format: sql
        rows: |
          select
              a as tag_a_key, b as tag_b_key, a < b as is_pair, 'any' as family, test, z, 0.01 as q_value, 30.0 as votes,
              10.0 as expected_votes, 1 as first_period_number, 2 as last_period_number, null::integer as explaining_key
          from (
              values
                  (1, 1, 'shift', 5), (1, 1, 'change', 5), (1, 1, 'burst', 5), (2, 2, 'shift', 5), (2, 2, 'change', 5),
                  (3, 3, 'shift', 5), (4, 4, 'shift', -5), (5, 5, 'shift', 5), (2, 4, 'shift', -5)
          ) as given (a, b, test, z)
      # Tag 1 rose and fell, 2 rose and levelled off, 3 is far under its best, and 4 was renamed 5.
      - input: ref('int_courses')
        format: csv
        rows: |
          tag_a_key,tag_b_key,status,since,start_level,level_now,is_near_best
          1,1,peaked,2,0.1,0.2,true
          2,2,steady,2,0.1,0.2,true
          3,3,steady,2,0.1,0.2,false
          4,4,gone,2,0.1,0,false
          5,5,new,2,0,0.1,true
          2,4,gone,2,0.5,0,false
      - input: ref('int_renames')
        rows:
          - {tag_key: 4, other_key: 5, direction: falling, period_number: 2}
          - {tag_key: 5, other_key: 4, direction: rising, period_number: 2}
      - {input: "ref('int_timeline')", format: sql, rows: "select 1 as recent_periods, 2 as last_period_number"}
      - {input: "ref('int_periods')", rows: [{period_number: 1}, {period_number: 2}]}
      - {input: "ref('int_trend_lines')", rows: []}
      - {input: "ref('int_forecasts')", rows: []}
      - {input: "ref('int_pair_forecasts')", rows: []}
    expect:
      format: csv
      rows: |
        tag_a_key,tag_b_key,test,direction,explained_by_key
        1,1,burst,rising,
        2,2,shift,rising,
        4,4,shift,falling,5
        5,5,shift,rising,4
        2,4,shift,falling,4
