models:
  - name: pair_correlations
    description: >-
      How closely did two tags go together over time? One row per tracked pair and frame in which they share a
      resource. In any other frame every measure is 0.
    data_tests:
      - unique: {arguments: {column_name: "(tag_a, tag_b, frame)"}}
    columns:
      - {name: tag_a, data_type: string, description: "{{ doc('tag_a') }}"}
      - {name: tag_b, data_type: string, description: "{{ doc('tag_b') }}"}
      - {name: frame, data_type: integer, description: "The frame's number, from 1. Frames slide by one period."}
      - {name: month, data_type: date, description: The month of period_start.}
      - {name: shared_resources, data_type: integer, description: Resources given both tags in the frame.}
      - {name: ovl, data_type: float, description: Shared resources over resources with either tag.}
      - {name: cf, data_type: float, description: Cosine of the two tags' numbers of taggers on each resource.}
      - {name: ncf, data_type: float, description: "As cf, with each resource's counts divided by their total."}
      - {name: rncf, data_type: float, description: "As ncf, with each resource weighted by the log of its total."}
      - {name: period_start, data_type: date, description: The first day of the frame's centre period.}

  - name: pair_fits
    description: >-
      The trend paper's rule: one row per tracked pair and method whose best shape has an R² above
      fitness_threshold. The rule has no test of significance and also passes noise; pair_trends has what holds up.
    data_tests:
      - unique: {arguments: {column_name: "(tag_a, tag_b, method)"}}
    columns:
      - {name: tag_a, data_type: string, description: "{{ doc('tag_a') }}"}
      - {name: tag_b, data_type: string, description: "{{ doc('tag_b') }}"}
      - {name: method, data_type: string, description: "The measure that was fitted: ovl, cf, ncf or rncf."}
      - name: trend_type
        data_type: string
        description: "The best shape: shifting, stabilizing or cyclic."
        data_tests:
          - accepted_values: {arguments: {values: [shifting, stabilizing, cyclic]}}
      - {name: r_squared, data_type: double, description: The part of the series' variance that the shape explains.}
      - {name: intercept, data_type: double, description: The constant of the fitted line.}
      - name: slope
        data_type: double
        description: The coefficient of the frame number X (shifting) or of ln X (stabilizing). Null if cyclic.
      - name: peak_weight
        data_type: double
        description: The coefficient of the yearly peak, for months E = exp(4 cos(2π(X − phase) / 12)). Null unless cyclic.
      - {name: peak_growth, data_type: double, description: The coefficient of X·E. Null unless cyclic.}
      - {name: phase, data_type: integer, description: The first frame where E peaks. Null unless cyclic.}
      - {name: mean_value, data_type: double, description: The measure's mean over all frames.}
      - {name: forecast, data_type: double, description: "The line at the next frame, which may leave 0 to 1."}

  - name: correlations_for
    description: >-
      correlations_for(tag): every row of pair_correlations that has the tag on either side, with `partner` for the
      two tags. On a large log it is several times as fast as filtering that view.
    config: {contract: {enforced: false}}
