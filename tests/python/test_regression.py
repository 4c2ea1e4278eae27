import numpy as np
import pyarrow as pa
import pytest
from brute_force_trends import best_fit
from hypothesis import given, settings
from hypothesis import strategies as st

from python_udfs.regression import HISTORY, METHODS, fit_trend_shapes

X = np.arange(1, 47)


def fit(series, threshold=0.7, starts=None, periods_per_year=12):
    """Fits one series, given as every method of one pair with its zero frames left out, in reverse order."""
    entries = [{"frame": x, **dict.fromkeys(METHODS, y)} for x, y in enumerate(series, 1) if y][::-1]
    histories = pa.array([[], entries], HISTORY)[1:]
    calendar = pa.array([np.arange(len(series)) if starts is None else starts])
    [fits] = fit_trend_shapes(histories, calendar, pa.array([periods_per_year]), pa.array([threshold])).to_pylist()
    assert [found["method"] for found in fits] in ([], list(METHODS))
    return fits[0] if fits else None


def test_a_straight_line_is_shifting():
    found = fit(0.1 + 0.01 * X)
    assert found["trend_type"] == "shifting"
    assert [found["intercept"], found["slope"], found["forecast"]] == pytest.approx([0.1, 0.01, 0.57])


def test_a_logarithm_is_stabilizing():
    found = fit(0.2 * np.log(X))
    assert found["trend_type"] == "stabilizing"
    assert [found["slope"], found["forecast"]] == pytest.approx([0.2, 0.2 * np.log(47)])


def test_yearly_peaks_are_cyclic():
    found = fit(0.05 + (0.002 + 0.0001 * X) * np.exp(4 * np.cos(2 * np.pi * (X - 3) / 12)))
    assert (found["trend_type"], found["phase"], found["slope"]) == ("cyclic", 3, None)
    assert [found["peak_weight"], found["peak_growth"]] == pytest.approx([0.002, 0.0001], rel=1e-4)


def test_a_cycle_stays_in_step_across_a_pause():
    starts = np.where(X < 20, X, X + 17)
    found = fit(0.01 * np.exp(4 * np.cos(2 * np.pi * (starts - 3) / 12)), starts=starts)
    assert (found["trend_type"], found["phase"], found["r_squared"]) == ("cyclic", 3, pytest.approx(1))


@pytest.mark.parametrize(("weeks", "phase"), [(104, 27), (60, None)])
def test_weeks_show_a_cycle_only_over_two_years(weeks, phase):
    found = fit(0.01 * np.exp(4 * np.cos(2 * np.pi * (np.arange(weeks) - 26) / 52)), periods_per_year=52)
    assert (found and found["phase"]) == phase


def test_years_show_no_cycle():
    assert fit(0.01 * np.exp(4 * np.cos(2 * np.pi * X / 12)), periods_per_year=1) is None


def test_rounding_in_a_flat_series_is_no_trend():
    assert fit(np.where(X < 20, 1, np.float32(0.99999994)), threshold=0) is None


def test_two_frames_prove_nothing():
    assert fit([0.1, 0.9]) is None


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 64), min_size=13, max_size=60).filter(lambda values: len(set(values)) > 1))
def test_fitness_matches_numpy(values):
    series = np.array(values) / 64
    assert fit(series, threshold=0)["r_squared"] == pytest.approx(best_fit(series)[0])


def test_a_fit_does_not_depend_on_its_batch():
    series = np.random.default_rng(3).random((101, 46))
    histories = pa.array(
        [[{"frame": x, **dict.fromkeys(METHODS, y)} for x, y in enumerate(row, 1)] for row in series], HISTORY
    )
    together = fit_trend_shapes(histories, pa.array([X]), pa.array([12]), pa.array([0.0])).to_pylist()
    assert [fits[0] for fits in together] == [fit(row, threshold=0) for row in series]
