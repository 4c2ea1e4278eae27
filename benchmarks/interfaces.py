"""Times one log through each way in, by turns: the command, a host project, the report, and another release."""

import argparse
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks.timing import PROJECT, Cost, measure
from tagtide.readers import ReadOptions, read_log
from tagtide.sql import identifier, parquet_scan

TAGTIDE, DBT = (Path(sys.executable).with_name(name) for name in ("tagtide", "dbt"))


def host_project(log: Path, folder: Path) -> list[str | Path]:
    """dbt's options for a copy of the example, with the log as its model."""
    host = shutil.copytree(
        PROJECT / "examples/host_project", folder / "host", ignore=shutil.ignore_patterns("*.duckdb")
    )
    read = read_log(str(log), ReadOptions(), folder)
    columns = ", ".join(f"{identifier(name)} as {identifier(role)}" for role, name in read.columns.items())
    (host / "models/recipe_taggings.sql").write_text(f"select {columns} from {parquet_scan(*read.files)}")
    (host / "packages.yml").write_text(yaml.safe_dump({"packages": [{"local": str(PROJECT)}]}))
    profiles = host / "profiles.yml"
    profiles.write_text(profiles.read_text().replace("recipes.duckdb", str(host / "recipes.duckdb")))
    options: list[str | Path] = ["--quiet", "--project-dir", host, "--profiles-dir", host]
    measure(DBT, "deps", *options)
    return options


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--against", type=Path, metavar="TAGTIDE", help="the command of another installed release")
    parser.add_argument("--runs", type=int, default=3, help="the median is shown")
    arguments = parser.parse_args()
    log = arguments.log.absolute()
    with TemporaryDirectory() as name:
        folder = Path(name)
        built, host = folder / "built.duckdb", host_project(log, folder)
        ways: dict[str, Callable[[], Cost]] = {
            "tagtide build": lambda: measure(TAGTIDE, "build", log, "--output", built),
            "tagtide report": lambda: measure(TAGTIDE, "report", built),
            "dbt run in a host": lambda: measure(DBT, "run", *host),
        }
        if other := arguments.against:
            ways["the other release"] = lambda: measure(other.absolute(), "build", log, "-o", folder / "other.duckdb")
        rounds = [[way() for way in ways.values()] for _ in range(arguments.runs)]
    for way, costs in zip(ways, zip(*rounds, strict=True), strict=True):
        print(f"{way:<20}{sorted(costs)[len(costs) // 2]}   first {costs[0].seconds:.1f} s")


if __name__ == "__main__":
    main()
