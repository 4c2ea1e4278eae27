from collections import Counter
from itertools import pairwise, product

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from timelines import CALENDARS, kernel_arguments

from python_udfs.findings import current_course, significance_tests
from python_udfs.significance.explanations import FIRST_TAG, NEITHER
from python_udfs.significance.stretches import cut

MONTH = np.arange(1, 49)
ROWS = 100


def levels(*steps):
    """From each (month, level) on, that level."""
    months, heights = np.array(steps).T
    return heights[np.searchsorted(months, MONTH, "right") - 1]


@pytest.mark.parametrize(
    ("mean", "status", "since"),
    [
        (levels((1, 0.05), (43, 30)), "new", 43),
        (levels((1, 10), (43, 40)), "rising", 43),
        (levels((1, 10), (13, 100)), "steady", 13),
        (levels((1, 0), (20, 100), (38, 30)), "peaked", 38),
        (levels((1, 0), (38, 200), (44, 30)), "peaked", 44),
        (levels((1, 60), (40, 20)), "fading", 40),
        (levels((1, 20), (40, 0)), "gone", 40),
        (levels((1, 20), (30, 200), (31, 20)), "steady", 1),
        (2 * MONTH, "rising", None),
        (100 - 2 * MONTH, "fading", None),
    ],
)
def test_a_course_is_read_from_noisy_votes(mean, status, since):
    votes = np.random.default_rng(0).poisson(mean, (ROWS, len(MONTH)))
    courses = current_course(*kernel_arguments("month", votes), pa.array([False] * ROWS)).to_pylist()
    assert Counter(course["status"] for course in courses)[status] >= 0.9 * ROWS
    assert since in (None, np.median([course["since"] for course in courses]))


def test_a_tag_in_its_season_is_not_rising():
    votes = np.random.default_rng(0).poisson(np.tile([10] * 9 + [60] * 3, 4), (ROWS, len(MONTH)))
    courses = current_course(*kernel_arguments("month", votes), pa.array([True] * ROWS)).to_pylist()
    assert Counter(course["status"] for course in courses)["steady"] >= 0.9 * ROWS


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(1, 5)), min_size=6, max_size=6))
def test_stretches_are_the_best_of_all_cuttings(years):
    votes, baseline = np.array(years, float).T

    def score(spans):
        means = np.concatenate([baseline[span] * votes[span].sum() / baseline[span].sum() for span in spans])
        return stats.poisson.logpmf(votes, means).sum() - len(spans) * (1 + np.log(6))

    cuttings = ([0, *np.flatnonzero(cuts) + 1, 6] for cuts in product([0, 1], repeat=5))
    best = max(score([range(*ends) for ends in pairwise(edges)]) for edges in cuttings)
    assert score(cut(votes[None], baseline[None], CALENDARS["year"])[0]) == pytest.approx(best, abs=1e-4)


FADE = np.linspace(1, 0.02, len(MONTH))
SURGE = 60 * (MONTH == 20)


@pytest.mark.parametrize(
    ("test", "together", "only_a", "only_b", "explaining_tag"),
    [
        ("shift", 30 * FADE, 100 * FADE, 300 - 30 * FADE, FIRST_TAG),
        ("shift", 30 * FADE * FADE**0.5, 200 * FADE, 200 * FADE**0.5, FIRST_TAG),
        ("shift", 30 * FADE, 100, 300, NEITHER),
        ("shift", 10 * FADE, 3, 3, NEITHER),
        ("burst", 1 + SURGE, 5 + 5 * SURGE, 300, FIRST_TAG),
        ("burst", 1 + SURGE, 5, 5, NEITHER),
    ],
    ids=["one fades", "both fade", "they part", "two small tags part", "one surges", "they surge together"],
)
def test_a_pair_is_explained_only_by_a_tag_that_moved_on_its_own(test, together, only_a, only_b, explaining_tag):
    random = np.random.default_rng(0)
    votes, a, b = (random.poisson(mean, (ROWS, len(MONTH))) for mean in (together, only_a, only_b))
    rows = significance_tests(*kernel_arguments("month", votes, votes + a, votes + b), pa.array([0.05] * ROWS))
    tags = [result["explaining_tag"] for result in rows.flatten().to_pylist() if result["test"] == test]
    assert len(tags) >= 0.8 * ROWS
    assert tags.count(explaining_tag) >= 0.9 * len(tags)
