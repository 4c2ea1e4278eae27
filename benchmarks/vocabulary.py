"""Lists a log's successions and merge suggestions, and tests both on copies of it whose truth is known.

Usage: python -m benchmarks.vocabulary LOG [--seeds 3] [--fewest-uses 100] [--set NAME=VALUE]...
"""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

from benchmarks.altered_logs import shuffle_dates
from benchmarks.timing import measure_dbt
from tagtide.command.build import parse_setting

PLANTS_OF_EACH_KIND = 20
LISTED, SEARCHED = 30, 60

POSTS = """
    with uses as (select *, unnest(tag_keys) as tag_key from scratch.intermediate.int_posts)
    select
        user_key::varchar as user,
        resource_key::varchar as resource,
        title,
        make_timestamp(posted_at * 1000000) as timestamp,
        list(tag order by tag) as tags
    from uses
    join tagtide_internal.srv_tags using (tag_key)
    left join scratch.intermediate.int_titles using (resource_key)
    group by post_key, user_key, resource_key, title, posted_at
    order by post_key
"""
MID_SIZED = """
    select tag from tagtide_internal.srv_tags where uses >= ?
    qualify percent_rank() over (order by uses desc) > 0.1 order by tag
"""

Pair = tuple[str, str]


@contextmanager
def built(log: Path | pa.Table, settings: dict[str, Any]) -> Iterator[duckdb.DuckDBPyConnection]:
    """The work files of a build of the two tables alone."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = log.absolute() if isinstance(log, Path) else folder / "log.parquet"
        if isinstance(log, pa.Table):
            duckdb.from_arrow(log).write_parquet(str(path))
        measure_dbt(folder, "--select", "+tag_successions", "+merge_suggestions", **settings, input=path)
        [work_file] = folder.glob("work/*/warehouse.duckdb")
        with duckdb.connect(work_file, read_only=True) as warehouse:
            warehouse.execute(f"attach '{work_file.with_name('scratch.duckdb')}' as scratch (read_only)")
            yield warehouse


def split_tags(posts: pa.Table, tags: list[str], seed: int) -> tuple[pa.Table, list[Pair], list[Pair]]:
    """Gives part of each tag's posts a random name: those from a date on for some tags, any half for the others."""
    random = np.random.default_rng(seed)
    lists, times = posts["tags"].to_pylist(), posts["timestamp"].to_numpy()
    pairs = []
    for number, tag in enumerate(random.choice(tags, 2 * PLANTS_OF_EACH_KIND, replace=False).tolist()):
        name = "".join(random.choice(list(ascii_lowercase), 10))
        places = np.flatnonzero([tag in each for each in lists])
        if number < PLANTS_OF_EACH_KIND:
            is_moved = times[places] >= np.sort(times[places])[int(len(places) * random.uniform(0.3, 0.7))]
        else:
            is_moved = random.random(len(places)) < 0.5
        for place in places[is_moved]:
            lists[place][lists[place].index(tag)] = name
        pairs.append((tag, name))
    altered = posts.drop_columns("tags").append_column("tags", pa.array(lists))
    return altered, pairs[:PLANTS_OF_EACH_KIND], pairs[PLANTS_OF_EACH_KIND:]


def check_splits(posts: pa.Table, tags: list[str], settings: dict[str, Any], seed: int) -> str:
    altered, renamed, duplicated = split_tags(posts, tags, seed)
    with built(altered, settings) as warehouse:
        kinds = {
            (old, new): kind
            for old, new, kind in warehouse.sql("select old_tag, new_tag, kind from tag_successions").fetchall()
        }
        best = warehouse.sql(
            f"select alias, tag from merge_suggestions order by score desc, alias, tag limit {SEARCHED}"
        ).fetchall()
    found = [kinds[pair] for pair in renamed if pair in kinds]
    suggested = sum(pair in best or pair[::-1] in best for pair in duplicated)
    return (
        f"Of {PLANTS_OF_EACH_KIND} each, {len(found)} split at a date are successions"
        f" ({found.count('rename')} as renames),"
        f" and {suggested} split at random are in the top {SEARCHED} suggestions."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--seeds", type=int, default=3, help="draws of tags to split, and shuffles")
    parser.add_argument("--fewest-uses", type=int, default=100, help="of a tag to split; the top tenth is left alone")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", dest="settings")
    arguments = parser.parse_args()
    settings = {name: parse_setting(name, text) for name, text in (item.split("=", 1) for item in arguments.settings)}

    with built(arguments.log, settings) as warehouse:
        for query in (
            "old_tag, new_tag, changed_on, kind, strength from tag_successions",
            "alias, tag, score from merge_suggestions",
        ):
            warehouse.sql(f"select {query} limit {LISTED}").show(max_rows=LISTED, max_width=160)
        posts = warehouse.sql(POSTS).to_arrow_table()
        tags = [tag for (tag,) in warehouse.execute(MID_SIZED, [arguments.fewest_uses]).fetchall()]

    # The posts are read and cleaned already.
    altered = {name: settings[name] for name in settings.keys() & {"period", "time_zone"}} | {"cleaning": "none"}
    for seed in range(arguments.seeds):
        if len(tags) < 2 * PLANTS_OF_EACH_KIND:
            print(f"Only {len(tags)} tags are mid-sized. Lower --fewest-uses.")
        else:
            print(check_splits(posts, tags, altered, seed), flush=True)
        with built(shuffle_dates(posts, seed), altered) as warehouse:
            print(
                f"With the dates shuffled there are {len(warehouse.sql('from tag_successions'))} successions.",
                flush=True,
            )


if __name__ == "__main__":
    main()
