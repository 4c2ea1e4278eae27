"""The kernels, on synthetic counts whose truth is known."""

import numpy as np
import pyarrow as pa
import pytest
from scipy.optimize import linprog

from python_udfs.forecasting.quantiles import fit_quantile
from python_udfs.forecasts import PERIODS, POINTS, SAMPLE, SETTINGS, fit_forecaster, forecast_series

TAGS, KNOWN, YEAR = 300, 48, 12
MONTHLY = {"periods_per_year": YEAR, "recent_periods": YEAR, "first_ahead": 1, "last_ahead": 3}
MONTHS = np.arange(KNOWN + YEAR)


def draw_counts(log_changes, seed=0):
    rates = 2000 / (np.arange(TAGS)[:, None] + 10) * np.exp(log_changes + 0 * MONTHS)
    return np.random.default_rng(seed).poisson(rates)


def walks(step, seed=1):
    return np.random.default_rng(seed).normal(0, step, (TAGS, len(MONTHS))).cumsum(1)


def share(counts, first, last):
    return counts[:, first:last].sum(1) / counts[:, first:last].sum()


def points_of(uses, people=None):
    people = uses if people is None else people
    values, broad = uses / uses.sum(0), people / people.sum(0)
    return [
        [(month + 1, values[tag, month], broad[tag, month], people[tag, month]) for month in np.flatnonzero(row)]
        for tag, row in enumerate(uses)
    ]


def fitted(series, totals, calendar=MONTHS, order=slice(None)):
    sample = [(key, key, key * 0.618034 % 1, points[order]) for key, points in enumerate(series, 1)]
    periods = [(month + 1, calendar[month], total) for month, total in enumerate(totals)]
    arguments = [(sample[order] or None, SAMPLE), (periods[order], PERIODS), (MONTHLY, SETTINGS)]
    return fit_forecaster(*(pa.array([value], type_) for value, type_ in arguments))[0].as_py()


def applied(series, forecasters):
    found = forecast_series(pa.array(series, POINTS), pa.array(forecasters))
    return {field.name: found.field(field.name).to_numpy() for field in found.type}


def outlook(uses, people=None, calendar=MONTHS):
    series = points_of(uses, people)
    return applied(series, [fitted(series, uses.sum(0), calendar)] * len(series))


def error_over_best_mean(forecast, counts):
    actual = share(counts, KNOWN, KNOWN + 3)
    best = min(np.abs(share(counts, KNOWN - span, KNOWN) - actual).sum() for span in (1, 3, 6, 12))
    return np.abs(forecast - actual).sum() / best


@pytest.mark.parametrize("step", [0, 0.03, 0.2], ids=["steady", "drifting", "restless"])
def test_it_learns_how_much_to_smooth_and_how_wide_to_range(step):
    counts = draw_counts(walks(step))
    alive = counts[:, KNOWN - YEAR : KNOWN].sum(1) > 0
    counts = counts[alive]
    found, actual = outlook(counts[:, :KNOWN]), share(counts, KNOWN, KNOWN + 3)
    # The last month's mean is the best forecast there is of a restless walk, and is picked here after the fact.
    assert error_over_best_mean(found["forecast"], counts) < (1.1 if step > 0.1 else 1)
    assert 0.72 < np.mean((found["forecast_low"] <= actual) & (actual <= found["forecast_high"])) < 0.9
    assert found["level_now"] == pytest.approx(share(counts, KNOWN - 3, KNOWN), abs=1e-9)


def test_a_season_is_found_by_the_calendar_despite_a_pause():
    peaks = np.arange(TAGS)[:, None] % 60
    counts = draw_counts(1.5 * ((MONTHS - peaks) % YEAR < 3) * (peaks < YEAR))
    kept = np.delete(MONTHS[:KNOWN], range(40, 45))
    assert error_over_best_mean(outlook(counts[:, kept], calendar=kept)["forecast"], counts) < 0.8


def test_one_persons_import_is_not_expected_again():
    people = draw_counts(0)[:, :KNOWN]
    uses = people + 300 * (np.random.default_rng(2).random(people.shape) < 0.002) * (people > 0)
    uses[50, -1] += 300
    assert outlook(uses, people)["forecast"][50] == pytest.approx(share(people, 0, KNOWN)[50], rel=0.25)


def test_emergence_puts_risers_first_and_fallers_below_zero():
    slopes = np.zeros((TAGS, 1))
    slopes[20:200:10], slopes[25:200:10] = 0.05, -0.05
    emergence = outlook(draw_counts(slopes * (MONTHS - 40))[:, :KNOWN])["emergence"]
    assert (slopes[np.argsort(-emergence)[:18]] > 0).sum() >= 16
    assert (emergence[slopes[:, 0] < 0] < 0).all()


def test_among_calm_tags_one_that_steadily_fades_is_not_expected_back():
    slopes = np.zeros((TAGS, 1))
    slopes[10] = -0.1
    counts = draw_counts(slopes * np.maximum(MONTHS - 18, 0))
    found = outlook(counts[:, :KNOWN])
    assert found["forecast"][10] < share(counts, KNOWN - 6, KNOWN)[10] * 1.25
    assert found["emergence"][10] < -1


@pytest.mark.parametrize("periods", [1, 2, 6])
def test_with_nothing_to_learn_from_a_level_series_stays_level(periods):
    series = points_of(np.tile([[10], [90]], periods))
    found = applied(series, [fitted([], [100] * periods)] * 2)
    assert found["forecast"] == pytest.approx([0.1, 0.9])
    assert (found["forecast_low"] < [0.09, 0.85]).all()
    assert (found["forecast_high"] > [0.11, 0.95]).all()


def test_order_batch_and_last_bits_change_nothing():
    counts = draw_counts(walks(0.05))[:, :KNOWN]
    series, totals = points_of(counts), counts.sum(0)
    forecaster = fitted(series, totals)
    assert fitted(series, totals, order=slice(None, None, -1)) == forecaster

    expected = applied(series, [forecaster] * TAGS)
    mixed = applied([series[7], series[7][:5], series[3]], [forecaster, fitted([], totals[:9]), forecaster])
    nudged = [[(month, np.float32(a), np.float32(b), support) for month, a, b, support in points] for points in series]
    nudged = [[tuple(value.item() for value in point) for point in points] for points in nudged]
    rounded = applied(nudged, [fitted(nudged, totals)] * TAGS)
    for name, values in expected.items():
        assert mixed[name][[0, 2]] == pytest.approx(values[[7, 3]], abs=2e-10)
        assert rounded[name] == pytest.approx(values, rel=1e-5, abs=1e-5 if name == "emergence" else 1e-9)


@pytest.mark.parametrize("quantile", [0.5, 0.9])
def test_quantile_regression_agrees_with_linear_programming(quantile, monkeypatch):
    monkeypatch.setattr("python_udfs.forecasting.quantiles.STEPS", 500)
    random = np.random.default_rng(3)
    rows = 400
    inputs = np.column_stack([np.ones(rows), random.normal(size=rows)])
    targets, weights = inputs @ [0.5, -1] + random.normal(size=rows), random.uniform(0.5, 2, rows)
    exact = linprog(
        np.r_[0, 0, quantile * weights, (1 - quantile) * weights],
        A_eq=np.hstack([inputs, np.eye(rows), -np.eye(rows)]),
        b_eq=targets,
        bounds=[(None, None)] * 2 + [(0, None)] * 2 * rows,
    )
    found = fit_quantile(lambda slopes: (inputs @ slopes, inputs), targets, weights, quantile, 0.001, np.zeros(2))
    assert found == pytest.approx(exact.x[:2], abs=0.005)
