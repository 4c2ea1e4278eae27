"""Do the last twelve months differ from the twelve before?"""

import numpy as np

from python_udfs.regression import YEAR
from python_udfs.significance.counts import (
    Evidence,
    Series,
    binomial_z,
    month_to_month_noise,
    ratio,
    upper_tail,
)


def change_evidence(series: Series, max_p: float) -> Evidence:
    """A two-sample test of rates, for every row in use."""
    votes, baseline = series.votes[:, -2 * YEAR :], series.baseline[:, -2 * YEAR :]
    year_votes, year_baseline = (values.reshape(-1, 2, YEAR).sum(2) for values in (votes, baseline))
    rates, total = ratio(year_votes, year_baseline), year_votes.sum(1)
    signed_z = binomial_z(year_votes[:, 1], total, total * ratio(year_baseline[:, 1], year_baseline.sum(1)))
    p_value, z = upper_tail(np.abs(signed_z), series.chance, *month_to_month_noise(series.votes, series.baseline))

    rows = np.flatnonzero(total > 0)
    last = np.full_like(rows, series.votes.shape[1] - 1)
    found = (2 * p_value, np.sign(signed_z) * z, year_votes[:, 1], rates[:, 0] * year_baseline[:, 1])
    p_value, z, recent, expected = (values[rows] for values in found)
    return Evidence(rows, p_value, z, recent, expected, last - YEAR + 1, last)
