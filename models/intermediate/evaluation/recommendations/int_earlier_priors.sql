{{ before_test_months('srv_tag_priors') }}
