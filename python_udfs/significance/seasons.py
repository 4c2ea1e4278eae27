"""Does one time of the year stand out, year after year?"""

import numpy as np

from python_udfs.regression import YEAR, Floats
from python_udfs.significance.counts import (
    Evidence,
    Series,
    binomial_z,
    critical_z,
    dispersion,
    informative_months,
    moving_sums,
    ratio,
    upper_tail,
)

CANDIDATES = 2 * YEAR
MIN_SHARE_OF_YEARS = 2 / 3


def by_year(values: Floats) -> Floats:
    """Rows x years x 12, with zeros after the last month."""
    years = -(-values.shape[1] // YEAR)
    return np.pad(values, ((0, 0), (0, years * YEAR - values.shape[1]))).reshape(len(values), years, YEAR)


def candidates(calendar: Floats) -> Floats:
    """Totals for each calendar month alone, then for each with its two neighbours."""
    return np.hstack([calendar, calendar + np.roll(calendar, 1, axis=1) + np.roll(calendar, -1, axis=1)])


def season_evidence(series: Series, max_p: float) -> Evidence:
    """The best candidate against the twelve months around it, with its best year left out."""
    year_votes = moving_sums(series.votes, YEAR)
    level: Floats = series.baseline * ratio(year_votes, moving_sums(series.baseline, YEAR))
    calendar_votes, calendar_level = by_year(series.votes).sum(1), by_year(level).sum(1)
    hits, expected = candidates(calendar_votes), candidates(calendar_level)
    whole_z = binomial_z(hits, np.maximum(calendar_votes.sum(1), calendar_level.sum(1))[:, None], expected)
    rows = np.flatnonzero(whole_z.max(1) >= critical_z(max_p / CANDIDATES) * np.sqrt(series.chance))

    votes, baseline, _, chance = series.take(rows)
    level, calendar_votes, calendar_level, whole_z = (v[rows] for v in (level, calendar_votes, calendar_level, whole_z))
    best = whole_z.argmax(1)

    def each_year(values: Floats) -> Floats:
        return by_year(values)[np.arange(len(rows)), :, best % YEAR]

    is_wide = best[:, None] >= YEAR
    hits, expected = (each_year(np.where(is_wide, moving_sums(values, 3), values)) for values in (votes, level))
    trials = each_year(year_votes[rows])
    excess = hits - expected
    recurs = (excess > 1e-6).sum(1) >= MIN_SHARE_OF_YEARS * (trials > 1e-6).sum(1)
    kept = np.arange(excess.shape[1]) != excess.argmax(1)[:, None]
    hits, expected, trials = ((values * kept).sum(1) for values in (hits, expected, trials))
    z = np.minimum(binomial_z(hits, np.maximum(trials, expected), expected), whole_z.max(1)) * recurs

    months = votes.shape[1]
    terms = YEAR - 1 + months / YEAR
    seen = dispersion(votes, level * ratio(calendar_votes, calendar_level)[:, np.arange(months) % YEAR], terms)
    p_value, z = upper_tail(z, chance, seen, informative_months(baseline) * (1 - terms / months))
    peak = np.where(candidates(np.eye(YEAR)).T[best] > 0, whole_z[:, :YEAR], -np.inf).argmax(1)
    return Evidence(rows, p_value * CANDIDATES, z, hits, expected * ratio(trials - hits, trials - expected), peak, peak)
