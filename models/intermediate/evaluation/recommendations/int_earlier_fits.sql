{{ before_test_months('int_pair_fits', {'fitness_threshold': swept_thresholds() | min}) }}
