import pytest


@pytest.mark.parametrize("metric", ["break_even", "f1_at_5", "ndcg_at_10"])
def test_the_blend_clearly_beats_every_other_method(demo, metric):
    query = f"""
        select max({metric}_low) filter (method = 'blend'), max({metric}_high) filter (method <> 'blend')
        from prediction_evaluation
    """
    [(blend_at_worst, others_at_best)] = demo.execute(query).fetchall()
    assert blend_at_worst > others_at_best


def test_scores_are_calibrated(demo):
    query = "select expected_precision_at_5, precision_at_5 from prediction_evaluation where method = 'blend'"
    [(promised, reached)] = demo.execute(query).fetchall()
    assert promised == pytest.approx(reached, rel=0.1)


def test_an_interval_is_as_wide_as_theory_says(demo):
    query = "select coverage, coverage_high - coverage_low, test_posts from prediction_evaluation where method = 'mp_r'"
    [(share, width, posts)] = demo.execute(query).fetchall()
    assert width == pytest.approx(2 * 1.96 * (share * (1 - share) / posts) ** 0.5, rel=0.2)
