models:
  - name: int_test_periods
    description: The periods held out from the recommenders. One row.
  - name: int_earlier_periods
    description: int_periods, before the test periods.
  - name: int_earlier_fits
    description: int_pair_fits, before the test periods and at the lowest threshold of the sweep.
  - name: int_earlier_weights
    description: int_period_weights, before the test periods.
  - name: int_earlier_baskets
    description: int_lone_baskets, from the periods before the test.
  - name: int_earlier_resources
    description: int_tagged_resources, from the periods before the test.
  - name: int_earlier_similarities
    description: The cosine and positive PMI of each given tag with every other, before the test periods.
  - name: int_earlier_cooccurrences
    description: int_cooccurrences, from the periods before the test.
  - name: int_earlier_priors
    description: srv_tag_priors, before the test periods.
  - name: int_earlier_partners
    description: Each recommender's unmodulated evidence for the given tags, before the test periods.
  - name: int_recommenders
    description: The recommenders and settings that are compared. One row each.
  - name: int_test_tags
    description: The given and the relevant tags of each test query.
  - name: int_test_trials
    description: One row per test query and recommender.
  - name: int_shortlists
    description: The tags that can reach a query's list, whichever trends modulate it.
  - name: int_trial_scores
    description: Break-even and precision at 10. One row per test query and recommender.
    data_tests:
      - unique: {arguments: {column_name: "(recommender_key, query_key)"}}
