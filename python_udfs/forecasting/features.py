"""What the forecaster knows of a series at a moment. Nothing depends on a series' unit, so all can be pooled."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Of the moving averages, in periods.
HALF_LIVES = np.array([0.5, 1.5, 4, 10, 30])
LATEST, SHORT, MIDDLE, LONG, LONGEST = range(len(HALF_LIVES))
# Levels are compared as if each had this much more support, so that a few uses make no trend and no season.
TREND_DOUBT, SEASON_DOUBT = 2, 8
# The support at which a trend is half believed.
HALF_BELIEVED = 30
# A long average counts as at most this many times the middle one, or what has died out would be expected back.
MOST_RECOVERY = 2
# A course is judged over this many times the recent periods, and is half sure at this t statistic of its slope.
COURSE_SPANS, HALF_SURE = 3, 5


class History(NamedTuple):
    """Series by periods. A period with no data has no column."""

    values: Floats
    # The values with each person counted once a period.
    broad_values: Floats
    # The independent observations behind each value.
    support: Floats
    # For each column: its weight, and its number in the calendar.
    volumes: Floats
    calendar: NDArray[np.int32]
    periods_per_year: int
    recent_periods: int

    def of(self, rows: NDArray[np.intp] | slice, periods: int) -> "History":
        """Some of the series, as they were known after so many periods."""
        return self._replace(
            values=self.values[rows, :periods],
            broad_values=self.broad_values[rows, :periods],
            support=self.support[rows, :periods],
            volumes=self.volumes[:periods],
            calendar=self.calendar[:periods],
        )

    def mean(self, matrix: Floats, columns: slice | NDArray[np.bool_]) -> Floats:
        return matrix[:, columns] @ self.volumes[columns] / self.volumes[columns].sum()


class Horizon(NamedTuple):
    """The mean over these periods ahead is what is forecast. The next period is 1."""

    first: int
    last: int


class Features(NamedTuple):
    # Candidates for the level, what chooses among them, and what then corrects the choice.
    levels: Floats
    gates: Floats
    corrections: Floats
    # What else bears on the range, and on the odds of growth.
    traits: Floats
    course: Floats
    # What one observation would add to the forecast value.
    grain: Floats
    recent_level: Floats


def features_of(history: History, horizon: Horizon) -> Features:
    """Every series must have support in its recent periods."""
    periods, recent = len(history.volumes), slice(-history.recent_periods, None)
    decays = 0.5 ** (np.arange(periods)[::-1, None] / HALF_LIVES)
    weights = decays * history.volumes[:, None]
    levels, broad = (matrix @ weights / weights.sum(0) for matrix in (history.values, history.broad_values))
    support = history.support @ decays[:, MIDDLE]
    unit = broad[:, MIDDLE] / support

    def log_ratio(level: Floats, other: Floats, doubt: float) -> Floats:
        return np.log((level + doubt * unit) / (other + doubt * unit))

    def lead(level: Floats, other: Floats) -> Floats:
        """From -1 to 1, so that a rise steeper than any example is not corrected more than they were."""
        return np.tanh(log_ratio(level, other, TREND_DOUBT))

    def surprise(years_ago: int) -> Floats:
        """How far the same season then passed the level before it."""
        ahead = history.calendar - history.calendar[-1] + years_ago * history.periods_per_year
        season, before = (ahead >= horizon.first) & (ahead <= horizon.last), ahead <= 0
        if horizon.last >= history.periods_per_year or not season.any() or not before.any():
            return np.zeros_like(unit)
        level = history.broad_values[:, before] @ weights[before, MIDDLE] / weights[before, MIDDLE].sum()
        return log_ratio(history.mean(history.broad_values, season), level, SEASON_DOUBT)

    one = np.ones_like(unit)
    belief = support / (support + HALF_BELIEVED)
    scarcity = 1 / np.sqrt(1 + support)
    unrest = log_dispersion(history.support[:, recent], history.volumes[recent])
    volatility = np.tanh(np.maximum(unrest, 0) / 2)
    trends = [lead(broad[:, a], broad[:, b]) for a, b in ((LATEST, SHORT), (SHORT, LONG), (LONG, LONGEST))]
    youth = lead(broad[:, MIDDLE], history.mean(history.broad_values, slice(None)))
    bulk = lead(levels[:, LONG], broad[:, LONG])
    spikiness = lead(broad[:, LONG], np.median(history.broad_values[:, recent], axis=1))
    last_year, year_before = surprise(1), surprise(2)
    repeated = np.median([last_year, year_before, 0 * one], axis=0)

    trend_terms = [
        term for trend in trends for term in (trend, np.maximum(trend, 0), trend * belief, trend * volatility)
    ]
    usual_volume = np.median(history.volumes[recent]) * (horizon.last - horizon.first + 1)
    course = steady_course(history.broad_values[:, -COURSE_SPANS * history.recent_periods :])
    for averages in (levels, broad):
        # Most tags return to their past level, which is all that a calm log can teach. One on a course does not.
        averages[:, MIDDLE:] += np.abs(course)[:, None] * (averages[:, [SHORT]] - averages[:, MIDDLE:])
        averages[:, LONG:] = np.minimum(averages[:, LONG:], MOST_RECOVERY * averages[:, [MIDDLE]])
    return Features(
        levels=np.column_stack([levels, broad]),
        gates=np.column_stack([one, belief - 0.5, unrest, youth, bulk, trends[0], np.abs(trends[0]), trends[1]]),
        corrections=np.column_stack(
            [one, 1 - belief, 3 * scarcity, volatility, youth, bulk, spikiness, last_year, repeated, *trend_terms]
        ),
        traits=np.column_stack([one, belief - 0.5, scarcity, unrest, youth, bulk, trends[1], np.abs(trends[1])]),
        course=course,
        grain=unit * weights[:, MIDDLE].sum() / usual_volume,
        recent_level=history.mean(history.values, recent),
    )


def steady_course(values: Floats) -> Floats:
    """Near 1 for a series that has surely and steadily risen, near -1 for one that has so fallen, and else near 0."""
    periods = values.shape[1]
    if periods < 4:
        return np.zeros(len(values))
    roots, time = np.sqrt(values), np.arange(periods) - (periods - 1) / 2
    along = roots @ time / np.linalg.norm(time)
    # The floor keeps the rounding of a flat series from being a course.
    scatter = np.maximum(periods * roots.var(1) - along**2, 1e-9) / (periods - 2)
    return np.sign(along) * along**4 / (along**4 + (HALF_SURE**2 * scatter) ** 2)


def log_dispersion(counts: Floats, volumes: Floats) -> Floats:
    """About 0 for counts that vary by chance alone, and higher the more they vary."""
    expected = counts.sum(1, keepdims=True) * volumes / volumes.sum()
    chi_square = ((counts - expected) ** 2 / (expected + 0.5)).sum(1)
    return np.log((chi_square + 3) / (len(volumes) + 2))
