"""Builds one log on DuckDB and on Spark, and prints their times, Spark's shuffles, and whether the marts agree."""

import argparse
import json
import shutil
import sys
from collections import Counter, defaultdict
from contextlib import nullcontext
from pathlib import Path

import duckdb
import yaml

from benchmarks.compare import print_differences
from benchmarks.standalone import standalone_cluster
from benchmarks.timing import PROJECT, measure_dbt

SHOWN_MODELS = 8
ESTIMATED_ROWS = 10**10


def print_shuffles(events: Path, log_rows: int) -> None:
    """From Spark's event log. A model's longest task shows skew: no number of executors can shorten it."""
    models: dict[int, str] = {}
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for event in map(json.loads, next(events.iterdir()).open()):
        if event["Event"] == "SparkListenerJobStart":
            models |= dict.fromkeys(event["Stage IDs"], event["Properties"].get("spark.job.description", "other"))
        elif metrics := event.get("Task Metrics"):
            model, read = totals[models[event["Stage ID"]]], metrics["Shuffle Read Metrics"]
            model.update(
                shuffled=metrics["Shuffle Write Metrics"]["Shuffle Bytes Written"],
                stored=metrics["Output Metrics"]["Bytes Written"],
                milliseconds=metrics["Executor Run Time"],
            )
            model["longest"] = max(model["longest"], metrics["Executor Run Time"])
            model["most_rows"] = max(model["most_rows"], read["Total Records Read"])
    largest = sorted(totals.items(), key=lambda item: -item[1]["shuffled"])[:SHOWN_MODELS]
    whole = sum(totals.values(), Counter[str]())
    for extreme in ("longest", "most_rows"):
        whole[extreme] = max(model[extreme] for model in totals.values())
    print(f"\n{'':<28}{'shuffled':>11}{'written':>11}{'in tasks':>11}{'longest task':>14}{'most rows':>13}")
    for name, model in [*largest, ("all models", whole)]:
        print(
            f"{name:<28}{model['shuffled'] / 1e6:>8,.0f} MB{model['stored'] / 1e6:>8,.0f} MB"
            f"{model['milliseconds'] / 1e3:>9,.0f} s{model['longest'] / 1e3:>12,.0f} s{model['most_rows']:>13,}"
        )
    growth = ESTIMATED_ROWS / log_rows
    print(
        f"\nScaled from {log_rows:,} rows to {ESTIMATED_ROWS:,}, as an estimate: "
        f"{whole['shuffled'] * growth / 1e12:.1f} TB shuffled, {whole['stored'] * growth / 1e12:.1f} TB written, "
        f"{whole['milliseconds'] * growth / 3.6e6:,.0f} core-hours\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", nargs="?", type=Path, help="default: the demo")
    parser.add_argument("--vars", type=yaml.safe_load, default={}, help="settings, as for dbt")
    parser.add_argument("--workers", type=int, help="use a standalone master with so many workers, on 127.0.0.1")
    parser.add_argument("--folder", type=Path, default=PROJECT / "target/benchmark")
    arguments = parser.parse_args()
    folder = arguments.folder.absolute() / "engines"
    shutil.rmtree(folder, ignore_errors=True)
    events = folder / "events"
    events.mkdir(parents=True)
    settings = {"input": arguments.log and arguments.log.absolute(), **arguments.vars}
    settings["spark_conf"] = settings.get("spark_conf", {}) | {
        "spark.eventLog.enabled": "true",
        "spark.eventLog.dir": events.as_uri(),
        "spark.eventLog.compress": "false",
        "spark.eventLog.rolling.enabled": "false",
    }

    on_duckdb = measure_dbt(folder / "duckdb", **settings).seconds
    print(f"DuckDB {on_duckdb:8.1f} s", flush=True)
    with standalone_cluster(arguments.workers, folder / "cluster") if arguments.workers else nullcontext() as master:
        on_spark = measure_dbt(folder / "spark", "--target", "spark", **{"spark_master": master} | settings).seconds
    print(f"Spark  {on_spark:8.1f} s   {on_spark / on_duckdb:.1f} times DuckDB's")
    with duckdb.connect(folder / "spark/built.duckdb", read_only=True) as warehouse:
        [(log_rows,)] = warehouse.sql("select rows_read from build_info").fetchall()
    print_shuffles(events, log_rows)
    sys.exit(print_differences(folder / "duckdb/built.duckdb", folder / "spark/built.duckdb"))


if __name__ == "__main__":
    main()
