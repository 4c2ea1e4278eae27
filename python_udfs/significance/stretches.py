"""Cuts series into stretches in which the rate is level."""

import numpy as np

from python_udfs.regression import Floats, Integers
from python_udfs.significance.calendar import Calendar
from python_udfs.significance.counts import Flags, rate, ratio, steps

# A spike goes up and comes down.
STEPS_THAT_ARE_NOT_NOISE = 2


def noise_between_steps(votes: Floats, baseline: Floats) -> Floats:
    seen, due = steps(votes, baseline)
    ordinary = np.argsort(ratio(seen, due).round(6), axis=1, kind="stable")[:, :-STEPS_THAT_ARE_NOT_NOISE]
    return rate(np.take_along_axis(seen, ordinary, 1), np.take_along_axis(due, ordinary, 1))


def stretch_starts(votes: Floats, baseline: Floats, brief: int) -> Integers:
    """For each period, where the last stretch starts in the best cutting of the periods up to it.

    This is optimal partitioning by Poisson likelihood. A cut costs what Schwarz's criterion asks for a level and a
    place, and one more. A stretch shorter than `brief` costs nearly twice that, as noise makes many.
    """
    rows, periods = votes.shape
    seen, due = (np.hstack([np.zeros((rows, 1)), values.cumsum(1)]) for values in (votes, baseline))
    best, starts = np.zeros((rows, periods + 1)), np.zeros((rows, periods), int)
    for end in range(1, periods + 1):
        hits, weight = seen[:, [end]] - seen[:, :end], due[:, [end]] - due[:, :end]
        cost = 1 + np.log(periods) * (1 + (end - np.arange(end) < brief))
        scores = (best[:, :end] + hits * np.log(np.maximum(ratio(hits, weight), 1e-12)) - cost).round(6)
        starts[:, end - 1], best[:, end] = scores.argmax(1), scores.max(1)
    return starts


def cut(votes: Floats, baseline: Floats, calendar: Calendar) -> list[list[range]]:
    """Each row's stretches, in order."""

    def walk_back(starts: list[int]) -> list[range]:
        found, end = [], len(starts)
        while end:
            found.append(range(starts[end - 1], end))
            end = found[-1].start
        return found[::-1]

    return [walk_back(starts) for starts in stretch_starts(votes, baseline, calendar.brief).tolist()]


def old_spikes(votes: Floats, baseline: Floats, calendar: Calendar) -> Flags:
    """The brief stretches that stood above both neighbours and are long over. They say nothing about now."""
    spikes = np.zeros(votes.shape, bool)
    for row, stretches in enumerate(cut(votes, baseline, calendar)):
        levels = [rate(votes[row, span], baseline[row, span]) for span in stretches]
        for span, left, level, right in zip(stretches[1:], levels, levels[1:], levels[2:], strict=False):
            is_old = span.stop <= votes.shape[1] - calendar.recent
            spikes[row, span] = is_old and len(span) <= calendar.brief and level > max(left, right)
    return spikes
