"""Builds synthetic logs of several scales, one model at a time, and shows how each model's time grows."""

import argparse
import shutil
from itertools import pairwise
from pathlib import Path

from benchmarks.timing import PROJECT, measure_dbt, model_seconds, synthetic_log

# Below this, a model's time is mostly dbt's own.
SHOWN_FROM_SECONDS = 0.5


def build(log: Path) -> dict[str, float]:
    folder = log.with_name("growth")
    whole = measure_dbt(folder, "--threads", "1", input=log)
    print(f"{log.parent.name:<12}{whole}   a file of {(folder / 'built.duckdb').stat().st_size / 1e9:.1f} GB")
    seconds = model_seconds(folder)
    shutil.rmtree(folder)
    return {"whole build": whole.seconds, **seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scales", type=float, nargs="+", help="each unit of scale needs 12 GB of disk")
    parser.add_argument("--folder", type=Path, default=PROJECT / "target/benchmark")
    arguments = parser.parse_args()
    builds = [build(synthetic_log(arguments.folder, scale)) for scale in arguments.scales]
    for model, slowest in builds[-1].items():
        if slowest >= SHOWN_FROM_SECONDS:
            times = [seconds[model] for seconds in builds]
            print(
                f"{model:<32}",
                *(f"{seconds:8.2f} s" for seconds in times),
                *(f"{later / earlier:6.1f}x" for earlier, later in pairwise(times)),
            )


if __name__ == "__main__":
    main()
