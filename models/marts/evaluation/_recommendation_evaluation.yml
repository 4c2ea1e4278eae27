models:
  - name: recommendation_evaluation
    description: >-
      How good are the tags recommended for tags? One row per protocol, method and setting, learned from the periods
      before the test periods and compared with the plain cosine product on the same queries.
    data_tests:
      - unique: {arguments: {column_name: "(protocol, method, alpha, fitness_threshold)"}}
    columns:
      - name: protocol
        data_type: string
        description: >-
          completion gives half of a post's tags and asks for the rest. paper gives a resource's last earlier post
          and asks for the tags that two or more users then gave it.
      - name: method
        data_type: string
        description: >-
          recent (the default), cosine, pmi or popular; after a +, the measure whose trends modulate it.
      - {name: alpha, data_type: double, description: The exponent of the modulation. Null without one.}
      - {name: fitness_threshold, data_type: double, description: The R² that a trend must exceed. Null without trends.}
      - {name: first_test_month, data_type: date, description: The month of first_test_day.}
      - {name: last_test_month, data_type: date, description: The month of last_test_day.}
      - {name: queries, data_type: bigint, description: "Posts or resources tested, at most 5,000."}
      - {name: break_even, data_type: double, description: Mean precision of a list as long as the relevant tags.}
      - {name: break_even_low, data_type: double, description: The low end of its 95% interval.}
      - {name: break_even_high, data_type: double, description: The high end of its 95% interval.}
      - {name: precision_at_10, data_type: double, description: Mean share of the first ten places that are relevant.}
      - {name: precision_at_10_low, data_type: double, description: The low end of its 95% interval.}
      - {name: precision_at_10_high, data_type: double, description: The high end of its 95% interval.}
      - {name: break_even_ratio, data_type: double, description: The break-even over that of the cosine product.}
      - {name: break_even_ratio_low, data_type: double, description: The low end of its paired 95% interval.}
      - {name: break_even_ratio_high, data_type: double, description: The high end of its paired 95% interval.}
      - name: break_even_t
        data_type: double
        description: The paired t statistic against the cosine product. Null if the differences do not vary.
      - {name: break_even_p_value, data_type: double, description: Its two-tailed p-value.}
      - {name: precision_at_10_t, data_type: double, description: The same statistic for precision at 10.}
      - {name: precision_at_10_p_value, data_type: double, description: Its two-tailed p-value.}
      - {name: improved, data_type: bigint, description: Queries with a higher break-even than the cosine product's.}
      - {name: damaged, data_type: bigint, description: Queries with a lower one.}
      - {name: first_test_day, data_type: date, description: The first day tested. Nothing from it on is learned.}
      - {name: last_test_day, data_type: date, description: The last day of the last period tested.}

  - name: trend_counts
    description: How many trends does the paper's rule report? One row per measure, counting the rows of pair_fits.
    columns:
      - {name: method, data_type: string, description: "The measure: ovl, cf, ncf or rncf.", data_tests: [unique]}
      - {name: shifting, data_type: bigint, description: Pairs whose best shape is a straight line.}
      - {name: stabilizing, data_type: bigint, description: Pairs whose best shape is a logarithm.}
      - {name: cyclic, data_type: bigint, description: Pairs whose best shape is a yearly peak.}
      - {name: total, data_type: bigint, description: Pairs with any of the three.}
