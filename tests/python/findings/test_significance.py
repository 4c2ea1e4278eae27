from itertools import product

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from python_udfs.findings import TESTS, VOTES, significance_tests
from python_udfs.significance.bursts import kleinberg_states
from python_udfs.significance.counts import Series, binomial_z
from python_udfs.trend_lines import SERIES, fit_trend_line

MONTH = np.arange(48)
GROWTH = (MONTH + 4.0) ** 1.6 / 250
PARTIAL_ENDS = np.r_[0.1, np.ones(46), 0.2]


def run(test, votes, baseline=1.0):
    baseline = np.broadcast_to(baseline, votes.shape).astype(float)
    return TESTS[test][0](Series(votes.astype(float), baseline, baseline, np.ones(len(votes))), 0.05)


def found(test, votes, baseline=1.0, p=0.001):
    evidence = run(test, votes, baseline)
    return type(evidence)._make(values[evidence.p_value < p] for values in evidence)


def poisson(mean, rows=200):
    return np.random.default_rng(0).poisson(mean, (rows, len(MONTH)))


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("baseline", [np.ones(48), GROWTH, PARTIAL_ENDS], ids=["flat", "growing", "partial"])
@pytest.mark.parametrize(("level", "spread"), [(0.3, 1), (5, 1), (200, 1), (200, 10)])
def test_noise_passes_no_more_often_than_its_p_value(test, baseline, level, spread):
    random, rows = np.random.default_rng(1), 4000
    mean = np.tile(level * baseline, (rows, 1))
    votes = random.poisson(mean if spread == 1 else random.gamma(mean / (spread - 1), spread - 1))
    p_values = run(test, votes, baseline).p_value
    for p in (0.01, 0.001):
        assert (p_values <= p).sum() <= stats.binom.ppf(0.999, rows, p)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_ramp_is_a_shift_and_not_a_season(sign):
    votes = poisson((1 + 10 * MONTH / 47)[::sign])
    assert list(np.sign(found("shift", votes).z)) == [sign] * len(votes)
    assert len(found("season", votes).row) == 0


@pytest.mark.parametrize("peak", range(12))
def test_a_season_has_its_month_and_is_no_burst(peak):
    votes = poisson(1) + 14 * (peak == MONTH % 12)
    assert list(found("season", votes).first) == [peak] * len(votes)
    assert len(found("burst", votes).row) == 0


@pytest.mark.parametrize(("first", "length"), [(0, 1), (20, 1), (47, 1), (11, 3), (45, 3), (30, 6), (42, 6)])
@pytest.mark.parametrize("background", [0, 2])
def test_a_surge_is_a_burst_and_nothing_else(first, length, background):
    votes = poisson(background) + 40 * ((first <= MONTH) & (first + length > MONTH))
    bursts = found("burst", votes)
    assert len(set(bursts.row[(bursts.first <= first) & (bursts.last >= first + length - 1)])) == len(votes)
    assert (np.median(bursts.first), np.median(bursts.last)) == (first, first + length - 1)
    assert len(found("season", votes, p=0.05).row) == 0
    assert len(found("shift", votes).row) == 0


def test_recent_change_compares_rates_not_counts():
    baseline = np.repeat([1, 1, 1, 2], 12)
    change = run("change", np.array([np.repeat([9, 9, 10, 30], 12), 10 * baseline]), baseline)
    assert list(change.votes) == [360, 240]
    assert list(change.expected_votes) == [240, 240]
    assert change.p_value[0] < 0.001
    assert change.p_value[1] >= 1


def test_binomial_z_is_the_root_of_the_g_statistic():
    statistic = stats.power_divergence([3, 17], [8, 12], lambda_="log-likelihood").statistic
    assert binomial_z(np.array(3.0), np.array(20.0), np.array(8.0)) == pytest.approx(-np.sqrt(statistic))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(1, 5)), min_size=2, max_size=7))
def test_kleinberg_states_are_the_cheapest_path(months):
    votes, baseline = np.array(months, float).T
    mean = baseline * votes.sum() / baseline.sum()

    def cost(path):
        path = np.array(path, int)
        entries = (np.diff(path, prepend=0) == 1).sum()
        return entries * np.log(len(path)) - stats.poisson.logpmf(votes, mean * (1 + path)).sum()

    cheapest = min(cost(path) for path in product([0, 1], repeat=len(votes)))
    assert cost(kleinberg_states(votes[None], baseline[None])[0]) == pytest.approx(cheapest)


def call_kernel(rows):
    def sparse(series):
        return pa.array([[(month + 1, votes) for month, votes in enumerate(row) if votes] for row in series], VOTES)

    count, months = len(rows), len(rows[0])
    site = sparse([[100] * months] * count)
    scalars = (pa.array([value] * count) for value in (1.0, months, 0.05))
    return significance_tests(sparse(rows), site, site, site, *scalars).to_pylist()


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(1, 40), st.integers(0, 1000))
def test_a_row_gets_the_same_finite_results_in_any_batch(months, seed):
    rows = np.random.default_rng(seed).negative_binomial(0.2, 0.05, (5, months)).tolist()
    together = call_kernel(rows)
    assert together == [call_kernel([row])[0] for row in rows]
    for result in (result for results in together for result in results):
        assert 0 <= result["p_value"] <= 1
        assert 0 <= result["strength"] < np.inf


def test_lines_take_their_shape_and_stay_within_0_to_1():
    x = np.arange(1, 25)
    season = np.exp(4 * np.cos(2 * np.pi * (x - 5) / 12)) / 100
    rows = [1 - x[:10] / 10, 0.1 + 0.2 * np.log(x), season]
    points = pa.array([list(enumerate(row.tolist(), 1)) for row in rows], SERIES)
    fall, levelling, cycle = fit_trend_line(points, pa.array([10, 24, 24]), pa.array([None, None, 17])).to_pylist()

    assert [fit["trend_type"] for fit in (fall, levelling, cycle)] == ["shifting", "stabilizing", "cyclic"]
    assert [fit["r_squared"] for fit in (fall, levelling, cycle)] == pytest.approx([1, 1, 1])
    assert (fall["start_value"], fall["change"], fall["forecast"]) == pytest.approx((0.9, -0.9, 0))
    assert levelling["forecast"] == pytest.approx(0.1 + 0.2 * np.log(25))
    assert cycle["change"] == pytest.approx((np.exp(4) - np.exp(-4)) / 100)
    assert cycle["line"] == pytest.approx(season, abs=1e-6)
