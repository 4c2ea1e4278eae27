models:
  - name: int_voting_posts
    description: One row per post of the trend window that is short enough to vote, with its month's number from 1.
  - name: int_surplus_posts
    description: One row per tag or pair and month, with the posts that exceed their users' allowance of votes.
  - name: int_tag_votes
    description: One row per concept and month, with its votes and the totals of the concept, the month and the site.
  - name: int_pair_votes
    description: One row per tracked pair with enough votes to test, with its votes by month.
  - name: int_pair_drift
    description: One row per month, with the factor by which the typical pair stands above its baseline.
  - name: int_tests
    description: One row per tag or pair and test that may hold, and per recent change, with its p-value.
  - name: int_trend_lines
    description: One row per candidate shift or season, with the fitted line that describes it.
  - name: int_findings
    description: One row per tag or pair and test that passes at false_discovery_rate, with its q-value.

unit_tests:
  - name: one_person_has_one_vote_a_month_and_three_in_all
    model: int_surplus_posts
    given:
      - input: ref('int_users')
        format: sql
        rows: select range as user_key from range(1, 101)
      - input: ref('int_posts')
        rows: [{user_key: 1}]
      - input: ref('int_concepts')
        rows: [{tag_key: 1}, {tag_key: 2}]
      # User 1 posts tag 1 in six months, with tag 2 in four of them. User 2 posts tag 2 twice in month 9.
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

  - name: benjamini_hochberg_steps_up_and_skips_lines_that_disagree
    model: int_findings
    overrides:
      vars: {false_discovery_rate: 0.05}
    given:
      - input: ref('int_window')
        rows: [{first_month_index: 0, last_month_index: 47}]
      - input: ref('int_pair_votes')
        format: sql
        rows: select * from range(8)
      - input: ref('int_tag_votes')
        rows: []
      - input: ref('int_tests')
        format: csv
        rows: |
          tag_a_key,tag_b_key,is_pair,test,direction,p_value
          1,2,true,shift,rising,0.001953125
          1,3,true,shift,rising,0.0146484375
          1,4,true,shift,falling,0.017578125
          1,5,true,shift,rising,0.03125
          1,6,true,shift,rising,0.0001
          1,2,true,burst,rising,0.0078125
      - input: ref('int_trend_lines')
        format: csv
        rows: |
          tag_a_key,tag_b_key,test,change
          1,2,shift,0.1
          1,3,shift,0.1
          1,4,shift,-0.1
          1,5,shift,0.1
          1,6,shift,-0.1
    # Of 8 pairs, 8p / rank is 1/64, 15/256, 3/64 and 1/16. The second takes the third's lower value.
    expect:
      rows:
        - {tag_b_key: 2, test: shift, q_value: 0.015625}
        - {tag_b_key: 3, test: shift, q_value: 0.046875}
        - {tag_b_key: 4, test: shift, q_value: 0.046875}
