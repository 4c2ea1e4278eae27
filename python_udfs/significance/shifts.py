"""Has the rate moved over the whole window?"""

import numpy as np

from python_udfs.regression import Floats
from python_udfs.significance.counts import (
    Evidence,
    Series,
    critical_z,
    dispersion,
    informative_months,
    moving_sums,
    ratio,
    span_start,
    upper_tail,
)

# Without the stretch that helps it most, a trend must keep this part of its z, and a standard error at least.
SURGE_MONTHS = 6
KEPT_WITHOUT_SURGE = 0.25


def rank_test(votes: Floats, baseline: Floats) -> tuple[Floats, Floats, Floats]:
    """Each month's place in the baseline from -1/2 to 1/2, its share of the baseline, and z.

    With no trend a vote's place is uniform. A sum of uniforms has lighter tails than the normal curve, so z is
    safe for any count and any growth.
    """
    share = ratio(baseline, baseline.sum(1, keepdims=True))
    place = share.cumsum(1) - share / 2 - 0.5
    return place, share, ratio((place * votes).sum(1), np.sqrt(votes.sum(1) / 12))


def shift_evidence(series: Series, max_p: float) -> Evidence:
    place, share, z = rank_test(series.votes, series.baseline)
    rows = np.flatnonzero(np.abs(z) >= critical_z(max_p / 2) * np.sqrt(series.chance))
    votes, baseline, _, chance = series.take(rows)
    place, z, total = place[rows], z[rows], votes.sum(1)
    sign, level = np.sign(z), share[rows] * total[:, None]

    months = votes.shape[1]
    width = min(SURGE_MONTHS, months // 3)
    helps_most = moving_sums(sign[:, None] * place * (votes - level), width).argmax(1)
    offset = np.arange(months) - span_start(helps_most, width, months)[:, None]
    kept = (offset < 0) | (offset >= width)
    kept_z = sign * rank_test(votes * kept, baseline * kept)[2]
    holds = kept_z >= np.maximum(KEPT_WITHOUT_SURGE * np.abs(z), np.sqrt(chance))

    slope = ratio((place * votes).sum(1), (np.square(place) * level).sum(1))
    seen = dispersion(votes, level * np.maximum(1 + slope[:, None] * place, 0), 2)
    p_value, z = upper_tail(np.abs(z) * holds, chance, seen, informative_months(baseline) - 2)
    at_end, at_start = (total * np.maximum(1 + slope * edge, 0) for edge in (0.5, -0.5))
    return Evidence(rows, 2 * p_value, sign * z, at_end, at_start, np.zeros_like(rows), np.full_like(rows, months - 1))
