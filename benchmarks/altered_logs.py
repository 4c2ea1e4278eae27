"""Logs whose truth is known: a real one with its dates shuffled, and patterns planted in that.

A table of posts has the columns user, resource, timestamp and tags (a list).
"""

from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

# Patterns that many people make, and two that one person makes and that must give no finding.
SHARED_KINDS = ("rise", "fall", "season", "surge")
PRIVATE_KINDS = ("habit", "import")


class Plant(NamedTuple):
    kind: str
    tag_a: str
    tag_b: str
    # The month of a surge or an import. A season peaks in this month of each year.
    month: date


def shuffle_dates(posts: pa.Table, seed: int) -> pa.Table:
    dates = posts["timestamp"].take(np.random.default_rng(seed).permutation(len(posts)))
    return posts.drop_columns("timestamp").append_column("timestamp", dates)


def posts_a_month(kind: str, months: int, chosen: int) -> np.ndarray:
    month = np.arange(months)
    rise = np.round(10 * month / (months - 1)).astype(int)
    once = month == chosen
    yearly = month % 12 == chosen % 12
    patterns = {"rise": rise, "fall": rise[::-1], "season": 14 * yearly, "surge": 40 * once}
    return (patterns | {"habit": rise, "import": 200 * once})[kind]


def plant(
    posts: pa.Table, months: list[date], tags: list[str], kinds: list[str], seed: int
) -> tuple[pa.Table, list[Plant]]:
    """Adds posts on new resources, by the log's own users. Each of `kinds` gets two random tags of its own."""
    random = np.random.default_rng(seed)
    users = sorted(posts["user"].drop_null().unique().to_pylist()) or [None]
    pairs = random.choice(tags, (len(kinds), 2), replace=False).tolist()
    plants, added = [], []
    for kind, pair in zip(kinds, pairs, strict=True):
        chosen, owner = int(random.integers(len(months))), users[random.integers(len(users))]
        plants.append(Plant(kind, min(pair), max(pair), months[chosen]))
        for number, index in enumerate(np.repeat(np.arange(len(months)), posts_a_month(kind, len(months), chosen))):
            added.append(
                {
                    "user": owner if kind in PRIVATE_KINDS else users[random.integers(len(users))],
                    "resource": f"planted {len(plants)}.{number}",
                    "timestamp": datetime(months[index].year, months[index].month, 15),
                    "tags": pair,
                }
            )
    return pa.concat_tables([posts, pa.Table.from_pylist(added, posts.schema)]), plants


def is_read_correctly(warehouse: duckdb.DuckDBPyConnection, planted: Plant) -> bool:
    def rows(columns: str, table: str) -> list[tuple]:
        query = f"select {columns} from {table} where tag_a = ? and tag_b = ?"
        return warehouse.execute(query, [planted.tag_a, planted.tag_b]).fetchall()

    trends, bursts = rows("direction, peak_month", "pair_trends"), rows("first_month, last_month", "pair_bursts")
    match planted.kind:
        case "rise":
            return ("rising", None) in trends
        case "fall":
            return ("falling", None) in trends
        case "season":
            return (None, planted.month.month) in trends
        case "surge":
            return not trends and any(first <= planted.month <= last for first, last in bursts)
        case _:
            return not trends and not bursts


def write_log(posts: pa.Table, path: Path) -> Path:
    duckdb.from_arrow(posts).select('"user", resource, unnest(tags) as tag, "timestamp"').write_parquet(str(path))
    return path
