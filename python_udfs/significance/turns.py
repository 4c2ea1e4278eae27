"""Did the rate rise and then fall, or fall and then rise? No other test sees a slow turn."""

import numpy as np

from python_udfs.significance.calendar import Calendar
from python_udfs.significance.counts import Evidence, Series, step_noise, two_rates_z, upper_tail
from python_udfs.significance.shifts import rank_test


def turn_evidence(series: Series, calendar: Calendar, max_p: float) -> Evidence:
    """The middle half of the baseline against its two ends."""
    votes, baseline, _, chance = series
    is_middle = np.abs(rank_test(votes, baseline)[0]).round(9) < 1 / 4
    signed_z = two_rates_z(votes, baseline, is_middle, ~is_middle)
    p_value, z = upper_tail(np.abs(signed_z), chance, *step_noise(votes, baseline))
    rows, hits, first = np.arange(len(z)), (votes * is_middle).sum(1), np.zeros(len(z), int)
    last, sides = first + len(calendar.days) - 1, 2 * is_middle.astype(np.int8) - 1
    return Evidence(rows, 2 * p_value, np.sign(signed_z) * z, hits, votes.sum(1) - hits, first, last, sides)
