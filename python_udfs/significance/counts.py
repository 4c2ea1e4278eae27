"""What the tests share. A two-dimensional array holds one series a row and one month a column."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from python_udfs.regression import Floats, Integers

Flags = NDArray[np.bool_]


class Series(NamedTuple):
    votes: Floats
    # When nothing changes, a row's votes are in proportion to its baseline.
    baseline: Floats
    # All votes of the month. A pair's surge lifts its own baseline, so bursts are measured against this.
    site: Floats
    # The variance that chance alone gives a row, as a multiple of the Poisson variance.
    chance: Floats

    def take(self, rows: Integers) -> "Series":
        return Series._make(values[rows] for values in self)


class Evidence(NamedTuple):
    """What a test found, one element a candidate finding."""

    row: Integers
    p_value: Floats
    # Standard errors, above zero for a rise.
    z: Floats
    # The votes of the period in question, and what the rate that it is compared with would have given.
    votes: Floats
    expected_votes: Floats
    # The period's columns. For a season, both are its first peak.
    first: Integers
    last: Integers


def ratio(numerator: Floats, denominator: Floats) -> Floats:
    """Division that gives 0 for a zero denominator."""
    return numerator / np.where(denominator > 0, denominator, np.inf)


def rate(votes: Floats, baseline: Floats) -> Floats:
    return ratio(votes.sum(-1), baseline.sum(-1))


def span_start(centre: Integers, width: int, months: int) -> Integers:
    """Near an edge, a span moves inward and keeps its width."""
    return np.clip(centre - width // 2, 0, months - width)


def moving_sums(values: Floats, width: int) -> Floats:
    """The sum of the `width` columns around each column."""
    months = values.shape[1]
    totals = np.zeros((len(values), months + 1))
    np.cumsum(values, axis=1, out=totals[:, 1:])
    return (totals[:, width:] - totals[:, :-width]).take(span_start(np.arange(months), width, months), axis=1)


def binomial_z(hits: Floats, trials: Floats, expected: Floats) -> Floats:
    """The signed root of the likelihood ratio, which stays near normal for small counts."""

    def gain(seen: Floats, due: Floats) -> Floats:
        return seen * np.log(np.maximum(seen, 1e-9) / np.maximum(due, 1e-9))

    log_ratio = gain(hits, expected) + gain(trials - hits, trials - expected)
    return np.sign(hits - expected) * np.sqrt(2 * np.maximum(log_ratio, 0))


def informative_months(baseline: Floats) -> Floats:
    """Satterthwaite's degrees of freedom: quiet months say little about the noise."""
    return ratio(baseline.sum(1) ** 2, np.square(baseline).sum(1))


def dispersion(votes: Floats, fitted: Floats, fitted_terms: float) -> Floats:
    """The variance of the votes around a fit, as a multiple of the Poisson variance."""
    return rate(np.square(votes - fitted), fitted) / (1 - fitted_terms / votes.shape[1])


def month_to_month_noise(votes: Floats, baseline: Floats) -> tuple[Floats, Floats]:
    """The dispersion of each month against the next, which drift does not inflate, and its degrees of freedom."""
    both = votes[:, 1:] + votes[:, :-1]
    share = ratio(baseline[:, 1:], baseline[:, 1:] + baseline[:, :-1])
    expected = both * share
    # Neighbouring differences share a month, which leaves two thirds of the degrees.
    return rate(np.square(votes[:, 1:] - expected), expected * (1 - share)), informative_months(baseline) * 2 / 3


def critical_z(one_sided_p: float) -> float:
    from scipy.special import ndtri

    return float(-ndtri(min(one_sided_p, 0.5)))


def upper_tail(poisson_z: Floats, chance: Floats, seen: Floats, degrees: Floats) -> tuple[Floats, Floats]:
    """A one-sided p-value and its z, by the more cautious of chance's variance and the dispersion seen."""
    from scipy.special import ndtr, stdtr

    by_chance = ndtr(-poisson_z / np.sqrt(chance))
    as_seen = stdtr(np.maximum(degrees, 1), -poisson_z / np.sqrt(np.maximum(seen, 1e-6)))
    return np.where(poisson_z > 0, np.maximum(by_chance, as_seen), 1), poisson_z / np.sqrt(np.maximum(chance, seen))
