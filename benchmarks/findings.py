"""Counts the findings in a log, and in copies of it whose truth is known: shuffled, planted, thinned and paused.

Usage: python -m benchmarks.findings LOG [--seeds 5] [--only CHECK]... [--set NAME=VALUE]...
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import duckdb
import pyarrow as pa

from benchmarks.altered_logs import (
    PRIVATE_KINDS,
    SHARED_KINDS,
    TAG_KINDS,
    is_read_correctly,
    pause,
    plant,
    shuffle_dates,
    thin,
    write_log,
)
from tagtide.command.build import parse_setting
from tagtide.standalone.project import PROJECT

TABLES = [f"{subject}_{finding}" for finding in ("trends", "bursts", "changes") for subject in ("pair", "tag")]
# An altered log is clean already, and its times are wall-clock times.
KEPT_SETTINGS = (
    *("min_resources", "min_months", "frame_months", "min_pair_support"),
    *("method", "fitness_threshold", "false_discovery_rate", "memory_limit"),
)
PLANTED_PERIODS = 48
PLANTS_OF_EACH_KIND = 10
POSTS_A_PLANT_AND_PERIOD = 5
USES_A_PERIOD_TO_PLANT_ON = 3
THINNED_TAGS = 10
PERIODS_AFTER_PAUSE = 6
PAUSE_YEARS = 4

POSTS = """
    with uses as (select *, unnest(tag_keys) as tag_key from scratch.intermediate.int_posts)
    select
        user_key::varchar as user,
        resource_key::varchar as resource,
        timezone((select time_zone from build_info), to_timestamp(posted_at)) as timestamp,
        list(tag order by tag) as tags
    from uses
    join tagtide_internal.srv_tags using (tag_key)
    join scratch.intermediate.int_periods using (period_index)
    group by post_key, user_key, resource_key, posted_at
    order by post_key
"""


@contextmanager
def built(log: Path | pa.Table, settings: dict[str, Any]) -> Iterator[duckdb.DuckDBPyConnection]:
    """The work files of a build of the trend models alone."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = log.absolute() if isinstance(log, Path) else write_log(log, folder / "log.parquet")
        variables = json.dumps(settings | {"input": str(path), "output": str(folder / "unused.duckdb")})
        models = [f"+{model}" for model in (*TABLES, "tag_outlook", "pair_fits", "tags", "build_info")]
        options = ["--target-path", name, "--log-path", name, "--vars", variables, "--select", *models]
        dbt = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", "run", "--quiet"]
        subprocess.run([*dbt, *options], cwd=PROJECT, check=True, stdout=sys.stderr)
        [work_file] = folder.glob("work/*/warehouse.duckdb")
        with duckdb.connect(work_file, read_only=True) as warehouse:
            scratch = str(work_file.with_name("scratch.duckdb")).replace("'", "''")
            warehouse.execute(f"attach '{scratch}' as scratch (read_only)")
            yield warehouse


def column(warehouse: duckdb.DuckDBPyConnection, query: str) -> list[Any]:
    return [value for (value,) in warehouse.execute(query).fetchall()]


class Log(NamedTuple):
    posts: pa.Table
    # The first day of each period.
    periods: list[date]
    settings: dict[str, Any]


def count_findings(warehouse: duckdb.DuckDBPyConnection) -> dict[str, int]:
    queries = {table: f"select count(q_value) from {table}" for table in TABLES} | {
        "tags that are not steady": "select count(*) from tag_outlook where status != 'steady'",
        "unexplained pair trends": "select count(*) from pair_trends where explained_by is null",
        "the paper's rule": "select count(*) from pair_fits join build_info using (method)",
        "tracked pairs": "select tracked_pairs from build_info",
    }
    return {name: column(warehouse, query)[0] for name, query in queries.items()}


def tag_trends(warehouse: duckdb.DuckDBPyConnection) -> set[tuple[Any, ...]]:
    return set(warehouse.execute("select tag, direction, peak_month from tag_trends").fetchall())


def report_shuffles(log: Log, seeds: int) -> None:
    totals: Counter[str] = Counter()
    for seed in range(seeds):
        with built(shuffle_dates(log.posts, seed), log.settings) as warehouse:
            totals.update(count_findings(warehouse))
    print(f"Shuffled, mean of {seeds}:", {name: round(total / seeds, 1) for name, total in totals.items()})


def report_plants(log: Log, seeds: int) -> None:
    periods = log.periods[-PLANTED_PERIODS:]
    posts = shuffle_dates(duckdb.from_arrow(log.posts).filter(f"timestamp >= '{periods[0]}'").to_arrow_table(), 0)
    with built(posts, log.settings) as warehouse:
        # A rarer tag would hardly be used without the other, from the start, so the pair would not change.
        busy = f"is_concept and uses >= {USES_A_PERIOD_TO_PLANT_ON * len(periods)}"
        tags = column(warehouse, f"select tag from tags where {busy} order by tag")
        [(users, period)] = warehouse.execute("select users, period from build_info").fetchall()
    has_seasons = period in ("month", "quarter") and periods[-1].year - periods[0].year >= 3
    kinds = [kind for kind in SHARED_KINDS + PRIVATE_KINDS * (users > 1) if kind != "season" or has_seasons]
    kinds = [*kinds[: len(tags) // 2], *TAG_KINDS]
    # The plants must not outweigh a small log.
    room = len(posts) // (POSTS_A_PLANT_AND_PERIOD * len(periods) * len(kinds))
    each = max(1, min(PLANTS_OF_EACH_KIND, len(tags) // (2 * len(kinds)), room))

    correct: Counter[str] = Counter()
    for seed in range(seeds):
        planted_posts, plants = plant(posts, periods, tags, kinds * each, seed)
        with built(planted_posts, log.settings) as warehouse:
            correct.update(planted.kind for planted in plants if is_read_correctly(warehouse, planted))
    print(f"Planted, and read correctly, of {each * seeds} each:", {kind: correct[kind] for kind in kinds})


def report_thinning(log: Log, seeds: int) -> None:
    uses = Counter(tag for tags in log.posts["tags"].to_pylist() for tag in tags)
    busiest = [tag for tag, _ in uses.most_common(THINNED_TAGS)]
    for seed in range(seeds):
        with built(thin(shuffle_dates(log.posts, seed), busiest, seed), log.settings) as warehouse:
            counts = count_findings(warehouse)
        print(f"Thinned: {counts['pair_trends']} pair trends, {counts['unexplained pair trends']} unexplained")


def report_pause(log: Log, _seeds: int) -> None:
    with built(log.posts, log.settings) as warehouse:
        before = tag_trends(warehouse)
    with built(pause(log.posts, log.periods[-PERIODS_AFTER_PAUSE], PAUSE_YEARS), log.settings) as warehouse:
        after = tag_trends(warehouse)
    print(f"Paused: {len(before & after)} of {len(before)} tag trends stay, and {len(after - before)} are new")


CHECKS = {"shuffled": report_shuffles, "planted": report_plants, "thinned": report_thinning, "paused": report_pause}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--seeds", type=int, default=5, help="rounds of each check; 0 only counts")
    parser.add_argument("--only", action="append", choices=CHECKS, dest="checks")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", dest="settings")
    arguments = parser.parse_args()
    settings = {name: parse_setting(name, text) for name, text in (item.split("=", 1) for item in arguments.settings)}

    with built(arguments.log, settings) as warehouse:
        posts = warehouse.sql(POSTS).to_arrow_table()
        periods = column(warehouse, "select period_start from scratch.intermediate.int_periods order by 1")
        [period] = column(warehouse, "select period from build_info")
        print(f"{len(posts):,} posts in {len(periods)} {period}s:", count_findings(warehouse))
    kept = {name: value for name, value in settings.items() if name in KEPT_SETTINGS}
    log = Log(posts, periods, kept | {"cleaning": "none", "period": period})
    if arguments.seeds and len(periods) >= PERIODS_AFTER_PAUSE:
        for check in arguments.checks or CHECKS:
            CHECKS[check](log, arguments.seeds)


if __name__ == "__main__":
    main()
