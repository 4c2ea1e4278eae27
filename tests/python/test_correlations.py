"""Whole builds of one random log, with repeats, deleted users and spam, against a brute-force implementation."""

import csv
import random
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from brute_force_trends import best_fit, correlations

MONTHS, ZONE = 26, "Pacific/Auckland"
SETTINGS = {
    "time_zone": ZONE,
    "min_resources": 2,
    "min_months": 10,
    "min_pair_support": 35,
    "fitness_threshold": 0.4,
    "max_tags_per_post": 20,
}
SPAM = [("spammer", "r0", f"spam{number}", 3, datetime(2020, 4, 9, 0, number, tzinfo=UTC)) for number in range(21)]


@pytest.fixture(scope="module")
def rows():
    rng, rows = random.Random(1), set()
    for month in range(MONTHS):
        for _ in range(20 + month):
            # Early on the 1st in Auckland is still the month before in UTC.
            local = datetime(
                2020 + month // 12, month % 12 + 1, rng.choice([1, 15]), rng.randrange(24), tzinfo=ZoneInfo(ZONE)
            )
            user, resource = rng.choice(["", *"abcdefgh"]), f"r{rng.randrange(14)}"
            weights = [8, 5, 4, month / 4, 9 if month % 12 == 3 else 1, 2, 1, 1, 0.7, 0.1]
            for tag in rng.choices(range(10), weights, k=rng.randint(1, 4)):
                rows.add((user, resource, f"t{tag}", month, local.astimezone(UTC)))
    return sorted(rows)


@pytest.fixture(scope="module")
def build_rows(build, tmp_path_factory):
    def write_and_build(rows, **settings):
        path = tmp_path_factory.mktemp("log") / "log.csv"
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(
                [("user", "resource", "tag", "timestamp"), *((u, r, t, time.isoformat()) for u, r, t, _, time in rows)]
            )
        return build(path, **SETTINGS | settings)

    return write_and_build


@pytest.fixture(scope="module")
def warehouse(rows, build_rows):
    return build_rows(rows + rows[:7] + SPAM)


@pytest.fixture(scope="module")
def expected(rows):
    return correlations(rows, MONTHS, min_resources=2, min_months=10, min_support=35)


def test_correlations(warehouse, expected):
    found = warehouse.sql("select tag_a, tag_b, frame, shared_resources, ovl, cf, ncf, rncf from pair_correlations")
    assert 10 < len(expected) < 36
    assert {row[:3]: row[3:] for row in found.fetchall()} == {
        (*pair, frame): pytest.approx(values, abs=1e-6)
        for pair, frames in expected.items()
        for frame, values in frames.items()
    }


def test_fits(warehouse, expected):
    fits = {
        (*pair, method): best_fit(np.array([frames.get(frame, [0] * 5)[place] for frame in range(1, MONTHS - 1)]))
        for pair, frames in expected.items()
        for place, method in enumerate(["ovl", "cf", "ncf", "rncf"], 1)
    }
    found = warehouse.sql("select tag_a, tag_b, method, r_squared, trend_type, forecast from pair_fits").fetchall()
    assert {row[4] for row in found} == {"shifting", "stabilizing", "cyclic"}
    assert {row[:3]: row[3:] for row in found} == {
        key: pytest.approx(fit, abs=1e-5) for key, fit in fits.items() if fit[0] > 0.4
    }


def test_every_row_is_accounted_for(warehouse, rows):
    counts = warehouse.sql("select rows_read, rows_used, rows_duplicate, rows_skipped, rows_rejected from build_info")
    assert counts.fetchall() == [(len(rows) + 28, len(rows), 7, 0, 21)]
    assert warehouse.sql("select distinct reason from rejected_rows").fetchall() == [
        ("more than 20 tags in one post (max_tags_per_post)",)
    ]


def test_row_order_and_duplicates_change_no_table(warehouse, rows, build_rows):
    other = build_rows(random.Random(2).sample(rows + SPAM, len(rows + SPAM)))
    tables = warehouse.sql("select table_name from information_schema.tables where table_schema = 'main'").fetchall()
    assert len(tables) > 15
    for (table,) in set(tables) - {("build_info",)}:
        query = f"from {table} order by all"
        assert other.sql(query).fetchall() == warehouse.sql(query).fetchall(), table


def test_a_crowded_resource_is_left_out_of_correlations_only(rows, build_rows):
    crowd = [("a", "crowded", f"t{tag}", 0, datetime(2020, 1, 15, tzinfo=UTC)) for tag in range(9)]
    quiet = [(user, f"{resource}{user}{month}", tag, month, time) for user, resource, tag, month, time in rows]
    warehouse = build_rows(quiet + crowd, max_concepts_per_resource=8, min_pair_support=0)
    assert warehouse.sql("select text, set_aside_from from rejected_rows").fetchall() == [
        ("crowded, frame 1, 9 concepts", "pair correlations")
    ]
    assert warehouse.sql("select rows_used, crowded_frames from build_info").fetchall() == [(len(quiet + crowd), 1)]
    shared = warehouse.sql("select tag_a, tag_b, shared_resources from pair_correlations where frame = 1").fetchall()
    assert {row[:2]: row[2] for row in shared} == {
        pair: frames[1][0] for pair, frames in correlations(quiet, MONTHS, 2, 10, 0).items() if 1 in frames
    }


def test_a_young_log_says_why_it_has_no_trends(rows, build_rows):
    warehouse = build_rows([row for row in rows if row[3] < 2])
    [(why,)] = warehouse.sql("select why_no_trends from build_info").fetchall()
    # Its four dates are too few in any period, so no setting would help.
    assert why == "Your log covers 2 months; trends need 6 months."
    filled = {
        table: bool(warehouse.sql(f"from {table}").fetchall())
        for table in ("pair_trends", "related_tags", "user_predictions")
    }
    assert filled == {"pair_trends": False, "related_tags": True, "user_predictions": True}
