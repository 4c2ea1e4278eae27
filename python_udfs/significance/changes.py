"""Do the recent periods differ from as many before them?"""

import numpy as np

from python_udfs.significance.calendar import Calendar
from python_udfs.significance.counts import Evidence, Series, binomial_z, critical_z, ratio, step_noise, upper_tail


def change_evidence(series: Series, calendar: Calendar, max_p: float) -> Evidence:
    """A two-sample test of rates, for every row in use."""
    periods, recent = len(calendar.days), calendar.recent
    (before, votes), (weight_before, weight) = (
        values[:, -2 * recent :].reshape(-1, 2, recent).sum(2).T for values in (series.votes, series.baseline)
    )
    total = before + votes
    z = binomial_z(votes, total, total * ratio(weight, weight_before + weight))

    # Only a change that chance cannot give is worth measuring the noise for.
    p_value = np.ones_like(z)
    large = np.flatnonzero(np.abs(z) >= critical_z(max_p / 2) * np.sqrt(series.chance))
    noise = step_noise(series.votes[large], series.baseline[large])
    p_value[large], size = upper_tail(np.abs(z[large]), series.chance[large], *noise)
    z[large] = np.sign(z[large]) * size

    rows, last = np.arange(len(z)), np.full(len(z), periods - 1)
    sides = np.tile(np.repeat(np.array([0, -1, 1], np.int8), [periods - 2 * recent, recent, recent]), (len(z), 1))
    expected = ratio(before, weight_before) * weight
    return Evidence(rows, 2 * p_value, z, votes, expected, last - 2 * recent + 1, last, sides).take(total > 0)
