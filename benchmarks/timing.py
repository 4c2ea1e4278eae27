"""Wall time and peak memory of a command, or of a `dbt run`."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).parents[1]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:7.1f} s {self.gigabytes:5.1f} GB"


def measure(*command: str | Path) -> Cost:
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, cwd=PROJECT).pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9)


def measure_dbt(folder: Path, *arguments: str, **settings: object) -> Cost:
    """Builds `folder`/built.duckdb, with the work files beside it."""
    variables = json.dumps({"output": folder / "built.duckdb", **settings}, default=str)
    dbt = Path(sys.executable).with_name("dbt")
    return measure(
        dbt, "run", "--quiet", "--target-path", folder, "--log-path", folder, "--vars", variables, *arguments
    )


def synthetic_log(folder: Path, scale: float) -> Path:
    """The log of that scale, in a subfolder of its own, written by another process if it is not there yet."""
    log = folder.absolute() / f"scale-{scale:g}" / "log.parquet"
    if not log.exists():
        log.parent.mkdir(parents=True, exist_ok=True)
        measure(sys.executable, "-m", "benchmarks.synthetic_log", str(scale), log)
    return log


def model_seconds(folder: Path) -> dict[str, float]:
    """Of the last run in `folder`, slowest first."""
    results = json.loads((folder / "run_results.json").read_bytes())["results"]
    results.sort(key=lambda result: -result["execution_time"])
    return {result["unique_id"].split(".")[-1]: result["execution_time"] for result in results}
