"""Where is a series going now? Every table takes its answer from here."""

from functools import cache
from typing import NamedTuple

import numpy as np

from python_udfs.regression import Floats
from python_udfs.significance.calendar import Calendar
from python_udfs.significance.counts import rate
from python_udfs.significance.shifts import rank_test

# A move has turned once it has given back this part of what it gained.
TURN = 1 / 4
# A move dates from the stretch that had covered this part of it, and so not from a trickle beforehand.
ONSET = 1 / 10
# The slope within a stretch, in standard errors.
LEANING, LIKELY_SLOPE, CLEAR_SLOPE = 1, 1.64, 2
# What arrived is no longer new once it is down to this part of its mean since then.
STILL_HERE = 1 / 2
# What is down to this part of its former level is gone, whatever stray uses it has.
TRACE = 1 / 100


class Course(NamedTuple):
    status: str
    since: int
    # The stretch that the move started from, and the one that holds now.
    before: range
    now: range


class Move(NamedTuple):
    """From one stretch to another. `way` is 1 for up, -1 for down, and 0 if there is only one stretch."""

    start: int
    end: int
    way: int


def last_move(levels: list[float]) -> Move:
    """Follows the levels from turn to turn, passing over smaller setbacks."""
    move = Move(0, 0, 0)
    for stretch, level in enumerate(levels[1:], 1):
        step = level - levels[move.end]
        if step * move.way > 0:
            move = move._replace(end=stretch)
        elif abs(step) >= TURN * abs(levels[move.end] - levels[move.start]):
            move = Move(move.end, stretch, 1 if step > 0 else -1)
    return move


def course(votes: Floats, baseline: Floats, stretches: list[range], calendar: Calendar) -> Course:
    """The votes have been scaled so that their noise is Poisson's."""
    periods, recent, now = len(votes), calendar.recent, stretches[-1]

    @cache
    def level(span: range) -> float:
        return round(float(rate(votes[span], baseline[span])), 12)

    def slope_in(span: range) -> float:
        return float(rank_test(votes[None, span], baseline[None, span])[2][0])

    levels, first_vote = list(map(level, stretches)), int((votes > 0).argmax())

    arrival = next(span.start for span in stretches if level(span) >= ONSET * max(levels))
    # In a short log, all of it is recent.
    if arrival and (arrival >= periods - recent or periods // 2 == recent):
        earlier, later = range(arrival), range(arrival, periods)
        was_unknown = level(earlier) <= ONSET * level(later) and votes[earlier].sum() <= TURN * votes[later].sum()
        if was_unknown and level(now) >= STILL_HERE * level(later):
            return Course("new", arrival, earlier, now)

    start, end, way = last_move(levels)
    slope = slope_in(now)
    if not way:
        status = "steady" if abs(slope) < CLEAR_SLOPE else "rising" if slope > 0 else "fading"
        return Course(status, first_vote, range(recent), now)

    onset = levels[start] + ONSET * (levels[end] - levels[start])
    since = next(span.start for span in stretches[start + 1 :] if (level(span) - onset) * way >= 0)
    if (way > 0 or start == 0) and slope_in(stretches[start]) * way >= CLEAR_SLOPE:
        since = max(stretches[start].start, first_vote)
    before, lately = stretches[start], votes[max(now.start, periods - recent) :]
    if way < 0 and len(now) >= calendar.brief and (not lately.any() or level(now) <= TRACE * level(before)):
        traces = (span.start for span in stretches[start + 1 :] if level(span) <= TRACE * level(before))
        return Course("gone", next(traces, int(np.flatnonzero(votes)[-1]) + 1), before, now)

    # A level that is no longer recent has stopped moving if it leans the other way. Once twice as old, it must go on
    # sloping, if it has the votes to show half the pace of its last step.
    step = 2 * abs(levels[-1] - levels[-2]) / (levels[-1] + levels[-2])
    slope_at_pace = step * 2 * len(now) / (len(now) + len(stretches[-2])) * np.sqrt(votes[now].sum() / 12)
    needed = min(LIKELY_SLOPE, slope_at_pace / 2 - LEANING) if len(now) > 2 * recent else -LEANING
    if stretches[end] != now or (len(now) > recent and slope * way < needed):
        return Course("steady", now.start, before, now)
    if way > 0:
        return Course("rising", since, before, now)
    rose_first = min(levels[: start + 1]) < (1 - TURN) * level(before)
    is_near_peak = since >= periods - 2 * recent and level(now) >= ONSET * level(before)
    return Course("peaked" if rose_first and is_near_peak else "fading", since, before, now)
