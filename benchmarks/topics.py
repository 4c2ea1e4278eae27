"""Measures a log's topics: what they cover, how well random halves agree, and moves with the dates shuffled.

Usage: python -m benchmarks.topics LOG [--seeds 3] [--set NAME=VALUE]...
"""

import argparse
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import duckdb
import numpy as np
import pyarrow as pa
from sklearn.metrics import adjusted_mutual_info_score

from benchmarks.altered_logs import shuffle_dates, write_log
from benchmarks.timing import measure_dbt
from tagtide.command.build import parse_setting

POSTS = """
    with uses as (select *, unnest(tag_keys) as tag_key from scratch.intermediate.int_posts)
    select
        user_key::varchar as user,
        resource_key::varchar as resource,
        make_timestamp(posted_at * 1000000) as timestamp,
        list(tag order by tag) as tags
    from uses
    join tagtide_internal.srv_tags using (tag_key)
    group by post_key, user_key, resource_key, posted_at
    order by post_key
"""
COVERAGE = """
    select
        count(topic_key),
        sum(uses) filter (topic_key is not null) / sum(uses),
        sum(uses) filter (is_general) / sum(uses)
    from tagtide_internal.srv_tags
    left join scratch.intermediate.int_topic_tags using (tag_key)
"""


class Result(NamedTuple):
    posts: pa.Table
    topic_of: dict[str, str]
    coverage: tuple[int, float | None, float | None]
    moves: int


def build_topics(log: Path | pa.Table, settings: dict[str, Any]) -> Result:
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = log.absolute() if isinstance(log, Path) else write_log(log, folder / "log.parquet")
        measure_dbt(folder, "--select", "+topic_tags", "+topic_moves", **settings, input=path)
        [work_file] = folder.glob("work/*/warehouse.duckdb")
        with duckdb.connect(work_file, read_only=True) as warehouse:
            warehouse.execute(f"attach '{work_file.with_name('scratch.duckdb')}' as scratch (read_only)")
            return Result(
                warehouse.sql(POSTS).to_arrow_table(),
                dict(warehouse.sql("select tag, topic from topic_tags").fetchall()),
                warehouse.sql(COVERAGE).fetchall()[0],
                len(warehouse.sql("from topic_moves")),
            )


def agreement(posts: pa.Table, settings: dict[str, Any], seed: int) -> float:
    """Adjusted mutual information, over the tags that have a topic in both halves."""
    in_first = np.random.default_rng(seed).random(len(posts)) < 0.5
    first, second = (build_topics(posts.filter(half), settings).topic_of for half in (in_first, ~in_first))
    shared = sorted(first.keys() & second.keys())
    return adjusted_mutual_info_score([first[tag] for tag in shared], [second[tag] for tag in shared])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--seeds", type=int, default=3, help="splits into halves, and shuffles")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", dest="settings")
    arguments = parser.parse_args()
    settings = {name: parse_setting(name, text) for name, text in (item.split("=", 1) for item in arguments.settings)}

    whole = build_topics(arguments.log, settings)
    tags, covered, general = whole.coverage
    print(f"{len(set(whole.topic_of.values()))} topics hold {tags:,} tags and {covered or 0:.1%} of uses.")
    print(f"The general one holds {general or 0:.1%} of uses.", flush=True)

    # The posts are read and cleaned already.
    altered = {name: settings[name] for name in settings.keys() & {"period", "time_zone"}} | {"cleaning": "none"}
    seeds = range(arguments.seeds)
    scores = [agreement(whole.posts, altered, seed) for seed in seeds]
    print(f"Random halves agree at {mean(scores):.2f} ({min(scores):.2f} to {max(scores):.2f}).", flush=True)
    shuffled = [build_topics(shuffle_dates(whole.posts, seed), altered).moves for seed in seeds]
    print(f"{whole.moves} tags join or leave a topic, and {mean(shuffled):.1f} with the dates shuffled.")


if __name__ == "__main__":
    main()
