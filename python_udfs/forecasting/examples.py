"""Replays a history: what was known at past moments, and what followed."""

from typing import NamedTuple

import numpy as np

from python_udfs.forecasting.features import Features, Floats, History, Horizon, features_of

# So many past moments, with so many series at each, of those that then had this much recent support.
MOMENTS, SERIES_PER_MOMENT, LEAST_SUPPORT = 36, 700, 3
# An example counts half after this many periods.
MEMORY = 24


class Examples(NamedTuple):
    features: Features
    outcomes: Floats
    weights: Floats
    # The mean over as many periods again as count as recent. Its weight is 0 until they have all passed.
    long_outcomes: Floats
    long_weights: Floats


def examples_of(history: History, draws: Floats, horizon: Horizon) -> Examples:
    """`draws` holds a fixed number between 0 and 1 for each series, by which they are sampled."""
    periods = len(history.volumes)
    long_span = max(1, min(history.recent_periods, periods // 2))
    latest = periods - horizon.last
    # The first moments of a log know too little to be like now.
    earliest = max(1, min(latest // 3, history.recent_periods), latest - MOMENTS + 1)

    features, results = [features_of(history.of(slice(0), periods), horizon)], [np.empty((4, 0))]
    for known in range(earliest, latest + 1):
        support = history.support[:, max(known - history.recent_periods, 0) : known].sum(1)
        rows = np.flatnonzero(support >= LEAST_SUPPORT)
        # Priority sampling: a series' chance goes with the square root of its support.
        rows = rows[np.argsort(draws[rows] ** 2 / support[rows], kind="stable")[:SERIES_PER_MOMENT]]
        values, weights = history.values[rows], np.full(len(rows), 0.5 ** ((latest - known) / MEMORY))
        features.append(features_of(history.of(rows, known), horizon))
        # Neighbouring moments share most of an outcome, so they share its weight.
        result = [
            history.mean(values, slice(known + horizon.first - 1, known + horizon.last)),
            weights / horizon.last,
            history.mean(values, slice(known, known + long_span)),
            weights / long_span * (known + long_span <= periods),
        ]
        results.append(np.array(result))
    return Examples(Features(*map(np.concatenate, zip(*features, strict=True))), *np.hstack(results))
