"""Counts the findings in a log, in the log with its dates shuffled, and of patterns planted in it.

Usage: python -m benchmarks.findings LOG [--seeds 5] [--set NAME=VALUE]...
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import pyarrow as pa

from benchmarks.altered_logs import PRIVATE_KINDS, SHARED_KINDS, is_read_correctly, plant, shuffle_dates, write_log
from tagtide.command.build import parse_setting
from tagtide.standalone.project import PROJECT

TABLES = [f"{subject}_{finding}" for finding in ("trends", "bursts", "changes") for subject in ("pair", "tag")]
# An altered log is clean already, and its times are wall-clock times.
KEPT_SETTINGS = (
    *("min_resources", "min_months", "frame_months", "min_pair_support"),
    *("method", "fitness_threshold", "false_discovery_rate", "memory_limit"),
)
RECENT_MONTHS = 48
PLANTS_OF_EACH_KIND = 10

POSTS = """
    with uses as (select *, unnest(tag_keys) as tag_key from scratch.intermediate.int_posts)
    select
        user_key::varchar as user,
        resource_key::varchar as resource,
        timezone((select time_zone from build_info), to_timestamp(posted_at)) as timestamp,
        list(tag order by tag) as tags
    from uses
    join tagtide_internal.srv_tags using (tag_key)
    join scratch.intermediate.int_window on month_index between first_month_index and last_month_index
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
        models = [f"+{model}" for model in (*TABLES, "pair_fits", "tags", "build_info")]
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


def count_findings(warehouse: duckdb.DuckDBPyConnection) -> dict[str, int]:
    queries = {table: f"select count(q_value) from {table}" for table in TABLES} | {
        "the paper's rule": "select count(*) from pair_fits join build_info using (method)",
        "tracked pairs": "select tracked_pairs from build_info",
    }
    return {name: column(warehouse, query)[0] for name, query in queries.items()}


def report_shuffles(real: dict[str, int], posts: pa.Table, settings: dict[str, Any], seeds: int) -> None:
    shuffled = []
    for seed in range(seeds):
        with built(shuffle_dates(posts, seed), settings) as warehouse:
            shuffled.append(count_findings(warehouse))
    print(f"| Rows | Real log | Shuffled, mean of {seeds} |\n|---|--:|--:|")
    for name, count in real.items():
        print(f"| {name} | {count:,} | {f'{mean(run[name] for run in shuffled):,.1f}' if seeds else ''} |", flush=True)


def report_plants(posts: pa.Table, months: list[Any], settings: dict[str, Any], seeds: int) -> None:
    recent = shuffle_dates(duckdb.from_arrow(posts).filter(f"timestamp >= '{months[0]}'").to_arrow_table(), 0)
    settings = settings | {"first_month": f"{months[0]:%Y-%m}"}
    with built(recent, settings) as warehouse:
        print(f"\nThe last {len(months)} months, shuffled: {count_findings(warehouse)}")
        concepts = column(warehouse, "select tag from tags where is_concept order by tag")
        kinds = SHARED_KINDS + (PRIVATE_KINDS if column(warehouse, "select users from build_info")[0] > 1 else ())
    each = min(PLANTS_OF_EACH_KIND, len(concepts) // (2 * len(kinds)))

    correct: Counter[str] = Counter()
    papers_rule: Counter[str] = Counter()
    for seed in range(seeds if each else 0):
        log, plants = plant(recent, months, concepts, list(kinds * each), seed)
        with built(log, settings) as warehouse:
            correct.update(planted.kind for planted in plants if is_read_correctly(warehouse, planted))
            fits = warehouse.execute("select tag_a, tag_b from pair_fits join build_info using (method)").fetchall()
            papers_rule.update(planted.kind for planted in plants if (planted.tag_a, planted.tag_b) in fits)
    print(f"\n| Planted in {len(months)} shuffled months | Pairs | Read correctly | Pass the paper's rule |")
    print("|---|--:|--:|--:|")
    for kind in kinds:
        print(f"| {kind} | {each * seeds} | {correct[kind]} | {papers_rule[kind]} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--seeds", type=int, default=5, help="shuffles, and rounds of planting; 0 only counts")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", dest="settings")
    arguments = parser.parse_args()
    settings = {name: parse_setting(name, text) for name, text in (item.split("=", 1) for item in arguments.settings)}

    with built(arguments.log, settings) as warehouse:
        real, posts = count_findings(warehouse), warehouse.sql(POSTS).to_arrow_table()
        months = column(
            warehouse, "select unnest(generate_series(first_month, last_month, interval 1 month))::date from build_info"
        )
    if not months:
        sys.exit("The log has no trend window.")
    altered = {name: value for name, value in settings.items() if name in KEPT_SETTINGS}
    altered |= {"cleaning": "none", "first_month": f"{months[0]:%Y-%m}", "last_month": f"{months[-1]:%Y-%m}"}
    print(f"{len(posts):,} posts from {months[0]:%Y-%m} to {months[-1]:%Y-%m}\n")
    report_shuffles(real, posts, altered, arguments.seeds)
    if arguments.seeds and len(months) >= RECENT_MONTHS:
        report_plants(posts, months[-RECENT_MONTHS:], altered, arguments.seeds)


if __name__ == "__main__":
    main()
