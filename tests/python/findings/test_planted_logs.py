"""Whole builds of synthetic logs whose truth is known."""

from datetime import date

import numpy as np
import pyarrow as pa
import pytest

from benchmarks.altered_logs import PRIVATE_KINDS, SHARED_KINDS, is_read_correctly, plant, shuffle_dates, thin
from benchmarks.findings import TABLES, built, count_findings

MONTHS = [date(2020 + month // 12, month % 12 + 1, 1) for month in range(48)]
TAGS = [f"tag{number:02}" for number in range(80)]


def steady_posts(posts_a_month, tags=TAGS):
    """No tag or pair changes, but posts get longer."""
    random = np.random.default_rng(0)
    popularity = 1 / (np.arange(len(tags)) + 20)
    rows = [
        {
            "user": f"user{random.integers(3000)}",
            "resource": f"page{random.integers(4000)}",
            "timestamp": np.datetime64(month, "s") + np.timedelta64(random.integers(28 * 86400), "s"),
            "tags": random.choice(tags, 2 + random.poisson(index / 24), False, popularity / popularity.sum()).tolist(),
        }
        for index, month in enumerate(MONTHS)
        for _ in range(posts_a_month[index])
    ]
    return pa.Table.from_pylist(rows)


@pytest.fixture(scope="module")
def posts():
    return steady_posts([400] * 48)


def test_growth_longer_posts_and_a_partial_month_make_no_findings():
    with built(steady_posts([*range(150, 150 + 13 * 47, 13), 100]), {}) as warehouse:
        counts = count_findings(warehouse)
    assert counts["the paper's rule"] > 10
    assert sum(counts[table] for table in TABLES) <= 1


def test_shuffling_removes_planted_patterns(posts):
    planted_posts, _ = plant(posts, MONTHS, TAGS, list(SHARED_KINDS * 5), seed=1)
    with built(shuffle_dates(planted_posts, seed=1), {}) as warehouse:
        counts = count_findings(warehouse)
    assert counts["tracked pairs"] > 1000
    assert sum(counts[table] for table in TABLES) <= 1


def test_tags_that_fade_explain_their_pairs_trends():
    posts = steady_posts([1000] * 48, TAGS[:20]).set_column(0, "user", pa.nulls(48000, pa.string()))
    with built(thin(shuffle_dates(posts, seed=3), TAGS[:3], seed=3), {}) as warehouse:
        trends = warehouse.execute("select direction, explained_by from pair_trends").fetchall()
        falling = warehouse.execute("select tag from tag_outlook where status in ('fading', 'gone')").fetchall()
    assert {tag for (tag,) in falling} == set(TAGS[:3])
    assert len(trends) > 20
    assert {tag for direction, tag in trends if direction == "falling"} == set(TAGS[:3])
    assert all(tag for _, tag in trends)


@pytest.mark.parametrize(
    ("user", "kinds"),
    [("many", SHARED_KINDS + PRIVATE_KINDS), ("me", SHARED_KINDS), (None, SHARED_KINDS)],
    ids=["many users", "one user", "no users"],
)
def test_planted_patterns_are_read_correctly(posts, user, kinds):
    if user != "many":
        posts = posts.set_column(0, "user", pa.array([user] * len(posts), pa.string()))
    planted_posts, plants = plant(shuffle_dates(posts, seed=2), MONTHS, TAGS, list(kinds * 4), seed=2)
    with built(planted_posts, {}) as warehouse:
        assert [planted for planted in plants if not is_read_correctly(warehouse, planted)] == []
