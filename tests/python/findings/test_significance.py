from itertools import product

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from timelines import CALENDARS, kernel_arguments

from python_udfs.findings import TESTS, current_course, significance_tests
from python_udfs.significance.bursts import kleinberg_states, usual_rate
from python_udfs.significance.counts import Series, binomial_z
from python_udfs.trend_lines import POINTS, fit_trend_line

MONTH = np.arange(48)
GROWTH = (MONTH + 4.0) ** 1.6 / 250
PARTIAL_ENDS = np.r_[0.1, np.ones(46), 0.2]


def run(test, votes, baseline=1.0, calendar=CALENDARS["month"]):
    baseline = np.broadcast_to(baseline, votes.shape).astype(float)
    return TESTS[test](Series(votes.astype(float), baseline, baseline, np.ones(len(votes))), calendar, 0.05)


def found(test, votes, baseline=1.0, p=0.001, calendar=CALENDARS["month"]):
    evidence = run(test, votes, baseline, calendar)
    return evidence.take(evidence.p_value < p)


def poisson(mean, rows=200, periods=48):
    return np.random.default_rng(0).poisson(mean, (rows, periods))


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


@pytest.mark.parametrize("test", ["shift", "burst", "change"])
@pytest.mark.parametrize("period", ["year", "week"])
@pytest.mark.parametrize("level", [1, 200])
def test_noise_in_few_periods_passes_no_more_often_than_its_p_value(test, period, level):
    calendar, rows = CALENDARS[period], 4000
    p_values = run(test, poisson(level, rows, len(calendar.days)), calendar=calendar).p_value
    for p in (0.01, 0.001):
        assert (p_values <= p).sum() <= stats.binom.ppf(0.999, rows, p)


def test_six_years_can_show_a_rise():
    votes = poisson([2, 8, 14, 20, 26, 32], periods=6)
    assert len(found("shift", votes, calendar=CALENDARS["year"]).row) >= 0.9 * len(votes)


def test_a_weekly_rhythm_is_no_finding_but_hides_no_rise():
    days = CALENDARS["day"].days
    weekends = poisson(np.where(days % 7 < 2, 60, 5), periods=len(days))
    results = significance_tests(*kernel_arguments("day", weekends), pa.array([0.05] * len(weekends))).to_pylist()
    assert min(result["p_value"] for row in results for result in row) > 0.001
    rising = weekends + poisson(np.linspace(0, 20, len(days)), periods=len(days))
    results = significance_tests(*kernel_arguments("day", rising), pa.array([0.005] * len(rising))).to_pylist()
    assert all(any(result["test"] == "shift" for result in row) for row in results)


@pytest.mark.parametrize("period", ["quarter", "three years of weeks", "months with a pause"])
def test_a_season_is_found_in_any_period_that_can_show_it(period):
    calendar = CALENDARS[period]
    in_october = calendar.months % 12 == 9
    seasons = found("season", poisson(2 + 30 * in_october, periods=len(in_october)), calendar=calendar)
    assert len(seasons.row) == 200
    assert in_october[seasons.first].all()


def test_a_fall_from_the_first_period_is_no_burst():
    assert len(found("burst", poisson(2 + 40 * (MONTH < 6)), p=0.05).row) == 0


def test_a_slow_rise_and_fall_is_a_turn_and_no_shift():
    votes = poisson(40 - np.abs(MONTH - 23.5))
    assert len(found("turn", votes).row) >= 0.95 * len(votes)
    assert len(found("shift", votes).row) == 0


def test_a_slope_is_no_burst():
    assert len(found("burst", poisson(1 + MONTH), p=0.05).row) == 0


@pytest.mark.parametrize("first", [15, 30, 42])
def test_what_came_and_stayed_is_a_shift_and_runs_to_the_end(first):
    votes = poisson(40 * (first <= MONTH))
    bursts = found("burst", votes)
    assert (len(bursts.row), set(bursts.first), set(bursts.last)) == (len(votes), {first}, {47})
    assert len(found("shift", votes).row) == len(votes)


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


@pytest.mark.parametrize(("first", "length"), [(2, 1), (20, 1), (47, 1), (11, 3), (45, 3), (30, 6)])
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
    mean = baseline * usual_rate(votes[None], baseline[None])

    def cost(path):
        path = np.array(path, int)
        entries = (np.diff(path, prepend=0) == 1).sum()
        return entries * np.log(len(path)) - stats.poisson.logpmf(votes, mean * (1 + path)).sum()

    cheapest = min(cost(path) for path in product([0, 1], repeat=len(votes)))
    assert cost(kleinberg_states(votes[None], baseline[None])[0]) == pytest.approx(cheapest)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.sampled_from(list(CALENDARS)), st.integers(0, 1000), st.booleans())
def test_a_row_gets_the_same_finite_results_in_any_batch(period, seed, is_pair):
    rows = np.random.default_rng(seed).negative_binomial(0.2, 0.05, (5, len(CALENDARS[period].days)))
    rows[:, 0] += 1

    def call(rows):
        arguments = kernel_arguments(period, rows, *([rows + 9, 2 * rows] if is_pair else []))
        tests = significance_tests(*arguments, pa.array([0.05] * len(rows))).to_pylist()
        return list(zip(tests, current_course(*arguments, pa.array([is_pair] * len(rows))).to_pylist(), strict=True))

    together = call(rows)
    assert together == [call(row[None])[0] for row in rows]
    for results, course in together:
        assert all(0 <= result["p_value"] <= 1 and np.isfinite(result["z"]) for result in results)
        assert 1 <= course["since"] <= rows.shape[1]


def test_lines_take_their_shape():
    x, days = np.arange(1, 25), CALENDARS["month"].days.tolist()
    season = np.exp(4 * np.cos(2 * np.pi * (x - 5) / 12)) / 100
    rows = [1 - x[:10] / 10, 0.1 + 0.2 * np.log(x), season]
    points = pa.array([list(zip(days, row.tolist(), strict=False)) for row in rows], POINTS)
    fits = fit_trend_line(points, pa.array([None, None, 5])).to_pylist()

    assert [fit["trend_type"] for fit in fits] == ["shifting", "stabilizing", "cyclic"]
    assert [fit["r_squared"] for fit in fits] == pytest.approx([1, 1, 1])
    assert [fit["swing"] for fit in fits] == [None, None, pytest.approx((np.exp(4) - np.exp(-4)) / 100)]
    for fit, row in zip(fits, rows, strict=True):
        assert fit["line"] == pytest.approx(row, abs=1e-6)
