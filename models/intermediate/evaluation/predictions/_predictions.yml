models:
  - name: int_prediction_tests
    description: One row per test post, as a request, with the tags that it went on to carry.

  - name: int_paper_model_scores
    description: One row per kappa, test and candidate tag, with the session paper's scores.

  - name: int_prediction_pair_counts
    description: One row per pair of tags and run of tests that see the same count of posts with both.

  - name: int_tagrec_scores
    description: One row per test and tag of its user or resource, with MP_r, BLL and BLL_AC + MP_r.

  - name: int_yxhd_profiles
    description: One row per test or user and each of their most used tags, with its weight and how many users share it.

  - name: int_yxhd_voices
    description: One row per test and user whose estimates the YXHD-style model mixes, with their weight.

  - name: int_yxhd_scores
    description: One row per test and candidate tag, with the YXHD-style model's log score.

  - name: int_blend_scores
    description: One row per test and tag that the blend suggests.

  - name: int_prediction_hits
    description: One row per method, kappa and test, with its metrics.
