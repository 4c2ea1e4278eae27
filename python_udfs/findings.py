"""Tests series of votes for trends, seasons, bursts and recent changes, and says where each is going now."""

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel
from python_udfs.regression import Floats, dense_series
from python_udfs.significance.bursts import burst_evidence
from python_udfs.significance.calendar import DAYS_A_WEEK, DAYS_A_YEAR, MONTHS_A_YEAR, Calendar
from python_udfs.significance.changes import change_evidence
from python_udfs.significance.counts import Evidence, Flags, Series, with_cycle
from python_udfs.significance.courses import course
from python_udfs.significance.explanations import NEITHER, explain
from python_udfs.significance.seasons import season_evidence, shows_seasons
from python_udfs.significance.shifts import shift_evidence
from python_udfs.significance.stretches import cut, noise_between_steps, old_spikes
from python_udfs.significance.turns import turn_evidence

TESTS = {
    "shift": shift_evidence,
    "season": season_evidence,
    "burst": burst_evidence,
    "change": change_evidence,
    "turn": turn_evidence,
}
# Where a tag is absent its correlations are 0, not unknown. So it counts as this many votes in an average period.
MIN_BASELINE = 0.5

VOTES = pa.list_(pa.struct([("period_number", pa.int16()), ("votes", pa.float32())]))
# The same in every row: each period in order, with all its votes and the drift of its pairs.
TIMELINE = pa.struct(
    [
        ("periods", pa.list_(pa.struct([("day", pa.int32()), ("votes", pa.float32()), ("drift", pa.float32())]))),
        *((name, pa.int32()) for name in ("periods_per_year", "recent_periods", "brief_periods")),
    ]
)
SUBJECT = pa.struct(
    [
        *((name, VOTES) for name in ("votes_by_period", "baseline_a", "baseline_b")),
        ("is_pair", pa.bool_()),
        ("chance_variance", pa.float64()),
    ]
)
RESULT = pa.struct(
    [
        ("test", pa.string()),
        *((name, pa.float64()) for name in ("p_value", "z", "votes", "expected_votes")),
        *((name, pa.int32()) for name in ("first_period_number", "last_period_number", "explaining_tag")),
    ]
)
COURSE = pa.struct(
    [
        ("status", pa.string()),
        *((name, pa.int32()) for name in ("since", "first_before", "last_before", "level_since")),
    ]
)


def read_subjects(
    subjects: pa.StructArray, timelines: pa.StructArray
) -> tuple[Series, Calendar, Floats, Floats, Flags]:
    """The series, their calendar, their two baselines, and which are pairs."""
    *lists, pair_flags, chance = subjects.flatten()
    periods, per_year, recent, brief = timelines[0].as_py().values()
    days, site, drift = (np.array([period[name] for period in periods]) for name in ("day", "votes", "drift"))
    calendar = Calendar(days, per_year, recent, brief)
    votes, a, b = (dense_series(column, len(days), ("votes",), "period_number")[0].astype(float) for column in lists)

    is_pair, floor = pair_flags.to_numpy(zero_copy_only=False), MIN_BASELINE * site / site.mean()
    baseline = np.sqrt(np.maximum(a, floor) * np.maximum(b, floor))
    baseline[is_pair] *= drift
    whole = np.where(is_pair[:, None], site * drift, baseline)
    if per_year == DAYS_A_YEAR and len(days) >= 2 * DAYS_A_WEEK:
        baseline, whole = (with_cycle(votes, values, days % DAYS_A_WEEK, DAYS_A_WEEK) for values in (baseline, whole))
    return Series(votes, baseline, whole, chance.to_numpy()), calendar, a, b, is_pair


@kernel(arguments=[SUBJECT, TIMELINE, pa.float64()], returns=pa.list_(RESULT))
def significance_tests(subjects: pa.StructArray, timelines: pa.StructArray, max_p_values: pa.Array) -> pa.ListArray:
    """Gives the results with p up to the maximum, and the recent change whatever its p."""
    max_p = max_p_values[0].as_py()
    series, calendar, a, b, is_pair = read_subjects(subjects, timelines)
    rows, results = [], []
    for name, test in TESTS.items():
        # A turn only informs a status, which pairs have no table for.
        if (name == "season" and not shows_seasons(calendar)) or (name == "turn" and is_pair.all()):
            continue
        found: Evidence = test(series, calendar, max_p)
        if name != "change":
            found = found.take((found.p_value <= max_p) & ~(is_pair[found.row] & (name == "turn")))
        explaining_tag = np.full(len(found.row), NEITHER, np.int32)
        pairs = np.flatnonzero((found.p_value <= max_p) & is_pair[found.row])
        chosen = found.row[pairs]
        tested = series.take(chosen)
        if name == "burst":
            tested = tested._replace(baseline=tested.site, chance=np.ones(len(chosen)))
        explaining_tag[pairs], found.p_value[pairs] = explain(found.take(pairs), tested, a[chosen], b[chosen])
        numbers = [np.minimum(found.p_value, 1), found.z, found.votes, found.expected_votes]
        places = [pa.array(column + 1, pa.int32()) for column in (found.first, found.last)]
        fields = [pa.repeat(name, len(found.row)), *numbers, *places, explaining_tag]
        rows.append(found.row)
        results.append(pa.StructArray.from_arrays(fields, fields=list(RESULT)))

    row = np.concatenate(rows)
    offsets = pa.array(np.r_[0, np.bincount(row, minlength=len(is_pair)).cumsum()], pa.int32())
    return pa.ListArray.from_arrays(offsets, pa.concat_arrays(results).take(np.argsort(row, kind="stable")))


@kernel(arguments=[SUBJECT, TIMELINE, pa.bool_()], returns=COURSE)
def current_course(subjects: pa.StructArray, timelines: pa.StructArray, seasonal_flags: pa.Array) -> pa.StructArray:
    """Each subject's status, allowing for its season if it has one. Periods are numbered from 1."""
    (votes, baseline, _, chance), calendar, *_ = read_subjects(subjects, timelines)
    seasonal = seasonal_flags.to_numpy(zero_copy_only=False)
    month_of_year, year = calendar.months % MONTHS_A_YEAR, calendar.periods_per_year
    baseline[seasonal] = with_cycle(votes[seasonal], baseline[seasonal], month_of_year, year)

    votes = votes / np.maximum(noise_between_steps(votes, baseline), chance)[:, None]
    spikes = old_spikes(votes, baseline, calendar)
    votes[spikes] = baseline[spikes] = 0
    courses = (course(*row, calendar) for row in zip(votes, baseline, cut(votes, baseline, calendar), strict=True))
    rows = [(status, since + 1, before.start + 1, before.stop, now.start + 1) for status, since, before, now in courses]
    return pa.array(rows, COURSE)
