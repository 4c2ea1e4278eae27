"""Fits the blend's priors to the first four fifths of some logs, and rewrites macros/suggestions/blend_priors.sql.

To add a feature, list it in that file with a prior of 0, and run this.
"""

import argparse
import ast
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pyarrow as pa

from benchmarks.timing import PROJECT, measure_dbt
from python_udfs.logistic import posterior

PRIORS = PROJECT / "macros/suggestions/blend_priors.sql"
OPENING, CLOSING = "return(", ") }}"
# The inverse variance of each prior around 0.
SHRINKAGE = 0.7
# The evaluation tests on the last fifth.
EARLIER_EXAMPLES = """
    select is_positive, copies, features, example_key >> 32 as request_key
    from int_training_examples
    where example_key >> 32 in (
        select request_key from int_training_requests
        where requested_at < (select quantile_disc(posted_at, 0.8) from int_posts)
    )
    order by example_key
"""


def earlier_examples(log: Path) -> pa.Table:
    with TemporaryDirectory() as folder:
        measure_dbt(Path(folder), "--select", "+int_training_examples", input=log.absolute())
        [scratch] = Path(folder).glob("work/*/scratch.duckdb")
        with duckdb.connect(scratch, read_only=True) as connection:
            return connection.execute("use intermediate").sql(EARLIER_EXAMPLES).to_arrow_table()


def fit(logs: list[pa.Table]) -> list[float]:
    """Each log counts alike, and as much as the smallest."""
    examples = pa.concat_tables(logs).combine_chunks()
    requests = np.array([len(log["request_key"].unique()) for log in logs])
    copies = examples["copies"].to_numpy() * np.repeat(requests.min() / requests, list(map(len, logs)))
    features = examples["features"].chunk(0).flatten().to_numpy().astype(float).reshape(len(examples), -1)
    count = features.shape[1]
    weights, _ = posterior(
        features, examples["is_positive"].to_numpy(), copies, np.zeros(count), SHRINKAGE * np.eye(count)
    )
    return [round(weight, 2) + 0 for weight in weights.tolist()]


def rewrite(weights: list[float]) -> None:
    head, _, rest = PRIORS.read_text().partition(OPENING)
    listed, _, tail = rest.rpartition(CLOSING)
    fitted, lines = iter(weights), []
    for signal, conditions in ast.literal_eval(listed).items():
        # A tilde keeps each name on the line of its number.
        line = f"'{signal}': {{" + ", ".join(f"'{condition}':~{next(fitted)}" for condition in conditions) + "},"
        lines.append(textwrap.fill(line, 120, initial_indent=" " * 8, subsequent_indent=" " * 12).replace("~", " "))
    PRIORS.write_text("\n".join([head + OPENING + "{", *lines, "    }" + CLOSING + tail]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path, nargs="+", metavar="LOG")
    rewrite(fit([earlier_examples(log) for log in parser.parse_args().logs]))


if __name__ == "__main__":
    main()
