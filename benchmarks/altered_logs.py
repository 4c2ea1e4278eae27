"""Logs whose truth is known: a real one with its dates shuffled, and patterns planted in that.

A table of posts has the columns user, resource, timestamp and tags (a list).
"""

from datetime import date, datetime, time
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

# Patterns that many people make, and two that one person makes and that must give no finding.
SHARED_KINDS = ("rise", "fall", "season", "surge")
PRIVATE_KINDS = ("habit", "import")
# Patterns of one new tag.
TAG_KINDS = ("tag rise", "tag fall")


class Plant(NamedTuple):
    kind: str
    tag_a: str
    tag_b: str
    # The first day of the period of a surge or an import. A season peaks in this month of each year.
    day: date


def shuffle_dates(posts: pa.Table, seed: int) -> pa.Table:
    dates = posts["timestamp"].take(np.random.default_rng(seed).permutation(len(posts)))
    return posts.drop_columns("timestamp").append_column("timestamp", dates)


def thin(posts: pa.Table, tags: list[str], seed: int) -> pa.Table:
    """Takes the tags off more and more posts: off none at the log's start, and off all at its end."""
    random, rows = np.random.default_rng(seed), posts.to_pylist()
    moments = posts["timestamp"].to_numpy()
    for row, progress in zip(rows, (moments - moments.min()) / np.ptp(moments), strict=True):
        row["tags"] = [tag for tag in row["tags"] if tag not in tags or random.random() > progress]
    return pa.Table.from_pylist(rows, posts.schema)


def pause(posts: pa.Table, start: date, years: int) -> pa.Table:
    """Moves the posts from `start` on some years later."""
    later = f"case when timestamp >= '{start}' then timestamp + interval {years} year else timestamp end"
    return duckdb.from_arrow(posts).select(f"* replace ({later} as timestamp)").to_arrow_table()


def posts_a_period(kind: str, periods: list[date], chosen: int) -> np.ndarray:
    period = np.arange(len(periods))
    rise = np.round(10 * period / period[-1]).astype(int)
    once = period == chosen
    yearly = np.array([start.month == periods[chosen].month for start in periods])
    patterns = {"rise": rise, "fall": rise[::-1], "season": 14 * yearly, "surge": 40 * once}
    return (patterns | {"habit": rise, "import": 200 * once})[kind.removeprefix("tag ")]


def plant(
    posts: pa.Table, periods: list[date], tags: list[str], kinds: list[str], seed: int
) -> tuple[pa.Table, list[Plant]]:
    """Adds posts on new resources, by the log's own users. Each pair gets two random tags of its own."""
    random = np.random.default_rng(seed)
    users = sorted(posts["user"].drop_null().unique().to_pylist()) or [None]
    unused = random.permutation(tags).tolist()
    plants, added = [], []
    for kind in kinds:
        pair = [f"planted {len(plants)}"] if kind in TAG_KINDS else [unused.pop(), unused.pop()]
        # Nothing shows that a surge in the first period ever began.
        chosen, owner = int(random.integers(1, len(periods))), users[random.integers(len(users))]
        plants.append(Plant(kind, min(pair), max(pair), periods[chosen]))
        for number, start in enumerate(np.repeat(np.array(periods), posts_a_period(kind, periods, chosen))):
            added.append(
                {
                    "user": owner if kind in PRIVATE_KINDS else users[random.integers(len(users))],
                    "resource": f"planted {len(plants)}.{number}",
                    "timestamp": datetime.combine(start, time()),
                    "tags": pair,
                }
            )
    return pa.concat_tables([posts, pa.Table.from_pylist(added, posts.schema)]), plants


def is_read_correctly(warehouse: duckdb.DuckDBPyConnection, planted: Plant) -> bool:
    """A shared pattern must be found as a change of relationship. A private one must not be found at all."""

    def rows(columns: str, table: str) -> list[tuple]:
        query = f"select {columns}, explained_by from {table} where tag_a = ? and tag_b = ?"
        return warehouse.execute(query, [planted.tag_a, planted.tag_b]).fetchall()

    if planted.kind in TAG_KINDS:
        found = warehouse.execute("select direction from tag_trends where tag = ?", [planted.tag_a]).fetchall()
        return ("rising" if planted.kind == "tag rise" else "falling",) in found
    trends, bursts = rows("direction, peak_month", "pair_trends"), rows("first_day, last_day", "pair_bursts")
    match planted.kind:
        case "rise":
            return ("rising", None, None) in trends
        case "fall":
            return ("falling", None, None) in trends
        case "season":
            return (None, planted.day.month, None) in trends
        case "surge":
            return not trends and any(first <= planted.day <= last and not tag for first, last, tag in bursts)
        case _:
            return not trends and not bursts


def write_log(posts: pa.Table, path: Path) -> Path:
    duckdb.from_arrow(posts).select('"user", resource, unnest(tags) as tag, "timestamp"').write_parquet(str(path))
    return path
