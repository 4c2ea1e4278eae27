"""Does one time of the year stand out, year after year?"""

import numpy as np

from python_udfs.regression import Floats, Integers
from python_udfs.significance.calendar import MONTHS_A_YEAR as YEAR
from python_udfs.significance.calendar import Calendar
from python_udfs.significance.counts import (
    Evidence,
    Series,
    binomial_z,
    critical_z,
    dispersion,
    informative_periods,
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


def by_month(values: Floats, months: Integers) -> Floats:
    """One column for every month from the first to the last, whatever the period. An empty one has no baseline."""
    if months[-1] + 1 == len(months) == len(np.unique(months)):
        return values
    present, starts = np.unique(months, return_index=True)
    totals = np.zeros((len(values), months[-1] + 1))
    totals[:, present] = np.add.reduceat(values, starts, axis=1)
    return totals


def shows_seasons(calendar: Calendar) -> bool:
    """It takes two years of data, in periods shorter than a year."""
    return calendar.periods_per_year > 1 and len(calendar.days) >= 2 * calendar.periods_per_year


def season_evidence(series: Series, calendar: Calendar, max_p: float) -> Evidence:
    """The best candidate against the twelve months around it, with its best year left out."""
    months = calendar.months - calendar.months[0]
    votes, baseline = by_month(series.votes, months), by_month(series.baseline, months)
    year_votes = moving_sums(votes, YEAR)
    level: Floats = baseline * ratio(year_votes, moving_sums(baseline, YEAR))
    calendar_votes, calendar_level = by_year(votes).sum(1), by_year(level).sum(1)
    hits, expected = candidates(calendar_votes), candidates(calendar_level)
    whole_z = binomial_z(hits, np.maximum(calendar_votes.sum(1), calendar_level.sum(1))[:, None], expected)
    rows = np.flatnonzero(whole_z.max(1) >= critical_z(max_p / CANDIDATES) * np.sqrt(series.chance))

    votes, baseline, level, calendar_votes, calendar_level, whole_z = (
        values[rows] for values in (votes, baseline, level, calendar_votes, calendar_level, whole_z)
    )
    best = whole_z.argmax(1)

    def each_year(values: Floats) -> Floats:
        return by_year(values)[np.arange(len(rows)), :, best % YEAR]

    is_wide = best[:, None] >= YEAR
    hits, expected = (each_year(np.where(is_wide, moving_sums(values, 3), values)) for values in (votes, level))
    trials = each_year(year_votes[rows]) * (expected > 0)
    excess = hits - expected
    recurs = (excess > 1e-6).sum(1) >= MIN_SHARE_OF_YEARS * (trials > 1e-6).sum(1)
    kept = np.arange(excess.shape[1]) != excess.argmax(1)[:, None]
    hits, expected, trials = ((values * kept).sum(1) for values in (hits, expected, trials))
    z = np.minimum(binomial_z(hits, np.maximum(trials, expected), expected), whole_z.max(1)) * recurs

    # A factor for each time of the year, and a level for each year.
    phases = len(np.unique(months % YEAR))
    fitted_part = (phases - 1) / len(np.unique(months)) + 1 / phases
    fitted = level * ratio(calendar_votes, calendar_level)[:, np.arange(votes.shape[1]) % YEAR]
    degrees = informative_periods(baseline) * (1 - fitted_part)
    p_value, z = upper_tail(z, series.chance[rows], dispersion(votes, fitted, fitted_part), degrees)

    in_season = candidates(np.eye(YEAR)).T[best][:, months % YEAR] > 0
    peak = np.where(in_season, whole_z[:, months % YEAR], -np.inf).argmax(1)
    out_of_season = expected * ratio(trials - hits, trials - expected)
    return Evidence(rows, p_value * CANDIDATES, z, hits, out_of_season, peak, peak, 2 * in_season.astype(np.int8) - 1)
