models:
  - name: prediction_evaluation
    description: How well does each method predict a post's tags from earlier posts? One row per method and kappa.
    data_tests:
      - unique: {arguments: {column_name: "(method, kappa)"}}
    columns:
      - name: method
        data_type: string
        description: blend, long_term, session, combination, lhkm, yxhd, mp_r, bll or bll_ac_mp_r.
      - name: kappa
        data_type: double
        description: The topic-switch threshold, which is swept for session and combination.
      - name: is_default
        data_type: boolean
        description: Whether kappa is this build's setting. True for one row of each method.
      - {name: test_posts, data_type: bigint, description: How many posts were predicted.}
      - name: break_even
        data_type: double
        description: "F at break-even: the mean share of a post's n tags that are among the first n suggested."
      - {name: break_even_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: break_even_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: f1_at_5, data_type: double, description: The harmonic mean of mean precision and mean recall at 5.}
      - {name: f1_at_5_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: f1_at_5_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: ndcg_at_10, data_type: double, description: Mean normalised discounted gain of the first 10.}
      - {name: ndcg_at_10_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: ndcg_at_10_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: coverage, data_type: double, description: The share of test posts that got any suggestion.}
      - {name: coverage_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: coverage_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: break_even_ratio, data_type: double, description: break_even divided by that of bll_ac_mp_r.}
      - {name: break_even_ratio_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: break_even_ratio_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: f1_at_5_ratio, data_type: double, description: f1_at_5 divided by that of bll_ac_mp_r.}
      - {name: f1_at_5_ratio_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: f1_at_5_ratio_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: ndcg_at_10_ratio, data_type: double, description: ndcg_at_10 divided by that of bll_ac_mp_r.}
      - {name: ndcg_at_10_ratio_low, data_type: double, description: "{{ doc('interval_low') }}"}
      - {name: ndcg_at_10_ratio_high, data_type: double, description: "{{ doc('interval_high') }}"}
      - {name: precision_at_5, data_type: double, description: "Mean hits among the first 5, divided by 5."}
      - name: expected_precision_at_5
        data_type: double
        description: For the blend, the precision at 5 that its scores promise. A check of calibration.
