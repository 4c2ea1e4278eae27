"""What the tests share. A two-dimensional array holds one series a row and one period a column."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from python_udfs.regression import Floats, Integers

Flags = NDArray[np.bool_]

# Most series are about as noisy as chance makes them. One that looks so gets this many more degrees of freedom,
# without which nothing could be shown in six periods.
BORROWED_DEGREES = 20
# A cycle's factors are drawn to 1, as if each had this many more votes that followed no cycle.
EVEN_VOTES = 2


class Series(NamedTuple):
    votes: Floats
    # When nothing changes, a row's votes are in proportion to its baseline.
    baseline: Floats
    # All votes of the period. A pair's surge lifts its own baseline, so bursts are measured against this.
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
    # The votes of the periods in question, and what the rate that it is compared with would have given.
    votes: Floats
    expected_votes: Floats
    # The columns that the finding is about. For a season, both are in its peak month.
    first: Integers
    last: Integers
    # For each period, 1 if it is in question, -1 if it is compared with those, else 0.
    sides: Integers

    def take(self, chosen: Integers | Flags) -> "Evidence":
        return Evidence._make(values[chosen] for values in self)


def ratio(numerator: Floats, denominator: Floats) -> Floats:
    """Division that gives 0 for a zero denominator."""
    return numerator / np.where(denominator > 0, denominator, np.inf)


def rate(votes: Floats, baseline: Floats) -> Floats:
    return ratio(votes.sum(-1), baseline.sum(-1))


def span_start(centre: Integers, width: int, periods: int) -> Integers:
    """Near an edge, a span moves inward and keeps its width."""
    return np.clip(centre - width // 2, 0, periods - width)


def moving_sums(values: Floats, width: int) -> Floats:
    """The sum of the `width` columns around each column."""
    periods = values.shape[1]
    totals = np.zeros((len(values), periods + 1))
    np.cumsum(values, axis=1, out=totals[:, 1:])
    return (totals[:, width:] - totals[:, :-width]).take(span_start(np.arange(periods), width, periods), axis=1)


def binomial_z(hits: Floats, trials: Floats, expected: Floats) -> Floats:
    """The signed root of the likelihood ratio, which stays near normal for small counts."""

    def gain(seen: Floats, due: Floats) -> Floats:
        return seen * np.log(np.maximum(seen, 1e-9) / np.maximum(due, 1e-9))

    log_ratio = gain(hits, expected) + gain(trials - hits, trials - expected)
    return np.sign(hits - expected) * np.sqrt(2 * np.maximum(log_ratio, 0))


def informative_periods(baseline: Floats) -> Floats:
    """Satterthwaite's degrees of freedom: quiet periods say little about the noise."""
    return ratio(baseline.sum(1) ** 2, np.square(baseline).sum(1))


def dispersion(votes: Floats, fitted: Floats, fitted_part: float) -> Floats:
    """The variance of the votes around a fit, as a multiple of Poisson's. `fitted_part` is its terms per period."""
    return rate(np.square(votes - fitted), fitted) / (1 - fitted_part)


def steps(votes: Floats, baseline: Floats) -> tuple[Floats, Floats]:
    """The square of each period's difference from the one before, and what Poisson noise would make it."""
    share = ratio(baseline[:, 1:], baseline[:, 1:] + baseline[:, :-1])
    expected = (votes[:, 1:] + votes[:, :-1]) * share
    return np.square(votes[:, 1:] - expected), expected * (1 - share)


def step_noise(votes: Floats, baseline: Floats) -> tuple[Floats, Floats]:
    """The dispersion of each period against the next, which drift does not inflate, and its degrees of freedom."""
    # Neighbouring differences share a period, which leaves two thirds of the degrees.
    return rate(*steps(votes, baseline)), informative_periods(baseline) * 2 / 3


def local_level(votes: Floats, baseline: Floats, width: int) -> Floats:
    """The votes that the rate of the `width` periods around each period would give it."""
    return baseline * ratio(moving_sums(votes, width), moving_sums(baseline, width))


def with_cycle(votes: Floats, baseline: Floats, phases: Integers, length: int) -> Floats:
    """The baseline times each row's own factor for each phase of a cycle that is `length` periods long."""
    level, cycled = local_level(votes, baseline, min(length, len(phases))), baseline.copy()
    for phase in np.unique(phases):
        seen, due = (values.compress(phases == phase, axis=1).sum(1, keepdims=True) for values in (votes, level))
        cycled[:, phases == phase] *= (seen + EVEN_VOTES) / (due + EVEN_VOTES)
    return cycled


def two_rates_z(votes: Floats, baseline: Floats, these: Flags, those: Flags) -> Floats:
    """How far the rate in some periods is above that in others, in Poisson standard errors."""
    hits, weight, both = (votes * these).sum(1), (baseline * these).sum(1), these | those
    return binomial_z(hits, (votes * both).sum(1), rate(votes * both, baseline * both) * weight)


def critical_z(one_sided_p: float) -> float:
    from scipy.special import ndtri

    return float(-ndtri(min(one_sided_p, 0.5)))


def upper_tail(poisson_z: Floats, chance: Floats, seen: Floats, degrees: Floats) -> tuple[Floats, Floats]:
    """A one-sided p-value and its z, by the more cautious of chance's variance and the dispersion seen."""
    from scipy.special import ndtr, stdtr

    by_chance = ndtr(-poisson_z / np.sqrt(chance))
    degrees = np.maximum(degrees, 1) + BORROWED_DEGREES * chance / np.maximum(chance, seen)
    as_seen = stdtr(degrees, -poisson_z / np.sqrt(np.maximum(seen, 1e-6)))
    return np.where(poisson_z > 0, np.maximum(by_chance, as_seen), 1), poisson_z / np.sqrt(np.maximum(chance, seen))
