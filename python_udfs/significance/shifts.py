"""Has the rate moved over the whole window?"""

import numpy as np

from python_udfs.regression import Floats
from python_udfs.significance.calendar import Calendar
from python_udfs.significance.counts import (
    Evidence,
    Flags,
    Series,
    critical_z,
    dispersion,
    informative_periods,
    moving_sums,
    rate,
    ratio,
    span_start,
    upper_tail,
)

# Without the stretch that helps it most, a trend must keep this part of its z, and a standard error at least.
KEPT_WITHOUT_SURGE = 0.25
LINE_TERMS = 2
# Two levels, and a place that was picked as the best of many and so counts twice.
STEP_TERMS = 4


def rank_test(votes: Floats, baseline: Floats) -> tuple[Floats, Floats, Floats]:
    """Each period's place in the baseline from -1/2 to 1/2, its share of the baseline, and z.

    With no trend a vote's place is uniform. A sum of uniforms has lighter tails than the normal curve, so z is
    safe for any count and any growth.
    """
    share = ratio(baseline, baseline.sum(1, keepdims=True))
    place = share.cumsum(1) - share / 2 - 0.5
    return place, share, ratio((place * votes).sum(1), np.sqrt(votes.sum(1) / 12))


def best_step(votes: Floats, level: Floats, brief: int) -> Floats:
    """The fit of two rates that part where the votes are furthest off the level. Each lasts more than `brief`."""
    periods = votes.shape[1]
    last_before = np.abs((votes - level).cumsum(1)).round(6).argmax(1).clip(brief, periods - brief - 2)
    is_before = np.arange(periods) <= last_before[:, None]
    before, after = (rate(votes * side, level * side)[:, None] for side in (is_before, ~is_before))
    return level * np.where(is_before, before, after)


def shift_evidence(series: Series, calendar: Calendar, max_p: float) -> Evidence:
    place, share, z = rank_test(series.votes, series.baseline)
    rows = np.flatnonzero(np.abs(z) >= critical_z(max_p / 2) * np.sqrt(series.chance))
    votes, baseline, _, chance = series.take(rows)
    place, z, total = place[rows], z[rows], votes.sum(1)
    sign, level, periods = np.sign(z), share[rows] * total[:, None], votes.shape[1]

    def holds_without(width: int, excess: Floats) -> tuple[Flags, Flags]:
        """Whether the trend holds without its best stretch, and whether that stretch is the last."""
        helps_most = moving_sums(sign[:, None] * place * excess, width).argmax(1)
        offset = np.arange(periods) - span_start(helps_most, width, periods)[:, None]
        kept = (offset < 0) | (offset >= width)
        kept_z = sign * rank_test(votes * kept, baseline * kept)[2]
        return kept_z >= np.maximum(KEPT_WITHOUT_SURGE * np.abs(z), np.sqrt(chance)), ~kept[:, -1]

    # A surge that is still going need only have lasted more than a moment.
    holds, is_running = holds_without(max(calendar.recent // 2, calendar.brief), votes - level)
    holds = (holds | is_running) & holds_without(calendar.brief, votes)[0]

    slope = ratio((place * votes).sum(1), (np.square(place) * level).sum(1))
    seen = np.minimum(
        dispersion(votes, level * np.maximum(1 + slope[:, None] * place, 0), LINE_TERMS / periods),
        dispersion(votes, best_step(votes, level, calendar.brief), STEP_TERMS / periods),
    )
    p_value, z = upper_tail(np.abs(z) * holds, chance, seen, informative_periods(baseline) - LINE_TERMS)
    at_end, at_start = (total * np.maximum(1 + slope * edge, 0) for edge in (0.5, -0.5))
    first, sides = np.zeros_like(rows), np.sign(place).astype(np.int8)
    return Evidence(rows, 2 * p_value, sign * z, at_end, at_start, first, first + periods - 1, sides)
