"""Runs the tests of significance on series of monthly votes."""

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel
from python_udfs.regression import YEAR, dense_series
from python_udfs.significance.bursts import burst_evidence
from python_udfs.significance.changes import change_evidence
from python_udfs.significance.counts import Evidence, Series, ratio
from python_udfs.significance.seasons import season_evidence
from python_udfs.significance.shifts import shift_evidence

# Each test, and the months that it needs.
TESTS = {
    "shift": (shift_evidence, 6),
    "season": (season_evidence, 2 * YEAR),
    "burst": (burst_evidence, 6),
    "change": (change_evidence, 2 * YEAR),
}
# Where a tag is absent its correlations are 0, not unknown. So it counts as this many votes in an average month.
MIN_BASELINE = 0.5

VOTES = pa.list_(pa.struct([("month_number", pa.int16()), ("votes", pa.float32())]))
RESULT = pa.struct(
    [
        ("test", pa.string()),
        *((name, pa.float64()) for name in ("p_value", "strength", "votes", "expected_votes")),
        ("direction", pa.string()),
        ("first_month_number", pa.int32()),
        ("last_month_number", pa.int32()),
    ]
)


@kernel(arguments=[VOTES, VOTES, VOTES, VOTES, pa.float64(), pa.int32(), pa.float64()], returns=pa.list_(RESULT))
def significance_tests(
    votes: pa.ListArray,
    baseline_a: pa.ListArray,
    baseline_b: pa.ListArray,
    site_votes: pa.ListArray,
    chance_variances: pa.Array,
    month_counts: pa.Array,
    max_p_values: pa.Array,
) -> pa.ListArray:
    """Tests each row's votes against the geometric mean of its two baselines, or for bursts against the site's.

    Gives the results with p up to the maximum, and the recent change whatever its p.
    """
    months, max_p = month_counts[0].as_py(), max_p_values[0].as_py()
    counts, a, b, site = (
        dense_series(column, months, ("votes",), "month_number")[0].astype(np.float64)
        for column in (votes, baseline_a, baseline_b, site_votes)
    )
    floor = MIN_BASELINE * site / site.mean(1, keepdims=True)
    series = Series(counts, np.sqrt(np.maximum(a, floor) * np.maximum(b, floor)), site, chance_variances.to_numpy())
    results = {name: test(series, max_p) for name, (test, needed) in TESTS.items() if months >= needed}
    if not results:
        return pa.array([[]] * len(votes), pa.list_(RESULT))

    test = np.repeat(np.arange(len(results)), [len(result.row) for result in results.values()])
    every = Evidence(*map(np.concatenate, zip(*results.values(), strict=True)))
    wanted = np.flatnonzero((every.p_value <= max_p) | (np.array(list(results)) == "change")[test])
    wanted = wanted[np.argsort(every.row[wanted], kind="stable")]
    found = Evidence._make(values[wanted] for values in every)

    size = ratio(np.abs(found.votes - found.expected_votes), found.votes + found.expected_votes)
    fields = [
        pa.array(list(results)).take(test[wanted]),
        np.minimum(found.p_value, 1),
        np.abs(found.z) * size,
        found.votes,
        found.expected_votes,
        pa.array(["falling", "rising"]).take((found.z > 0).astype(np.int8)),
        pa.array(found.first + 1, pa.int32()),
        pa.array(found.last + 1, pa.int32()),
    ]
    offsets = pa.array(np.searchsorted(found.row, np.arange(len(votes) + 1)), pa.int32())
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(fields, fields=list(RESULT)))
