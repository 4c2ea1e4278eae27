"""What the page shows. Every query names its columns, so that no id, path or rejected text slips in."""

from importlib.resources import files
from typing import Any

import numpy as np
from duckdb import DuckDBPyConnection

from python_udfs.regression import METHODS
from tagtide.report.fitted_line import fitted_line
from tagtide.report.tag_map import lay_out

Row = dict[str, Any]

QUERIES = files(__package__) / "queries"
LISTED = 50
EVALUATIONS = ("recommendation_evaluation", "prediction_evaluation")


def read_contents(connection: DuckDBPyConnection, most_tags: int) -> Row:
    """At most `most_tags` tags beside those of the findings, with findings and pairs in proportion."""

    def query(name: str, **parameters: int) -> list[Row]:
        sql = (QUERIES / f"{name}.sql").read_text("utf-8")
        result = connection.sql(sql, params=parameters)
        return [] if result is None else list(result.to_arrow_table().to_pylist())

    query("choose_months")
    query("gather_findings")
    query("choose_findings", most=most_tags // 2, listed=LISTED)
    query("choose_tags", most=most_tags)
    query("choose_pairs", most=most_tags // 4)

    [overview], months, frames = query("overview"), query("months"), query("frames")
    tags, pairs, findings = query("tags"), query("pairs"), query("findings")
    shapes: dict[tuple[str, ...], list[Row]] = {}
    for finding in findings:
        if finding["trend_type"]:
            shapes.setdefault(tuple(finding["tags"]), []).append(finding)

    for tag in tags:
        uses = dense(tag.pop("history"), "uses", len(months))
        tag["monthly_uses"] = uses.astype(int).tolist()
        if trends := shapes.get((tag["tag"],)):
            shares = uses / [max(month["uses"], 1) for month in months]
            tag["fitted"] = rounded(fitted_line(shares, trends, months[0]["month"]))
    for pair in pairs:
        history, trends = pair.pop("history"), shapes.get(tuple(pair["tags"]))
        series = {method: dense(history, method, len(frames)) for method in METHODS}
        pair["shared_resources"] = dense(history, "shared_resources", len(frames)).astype(int).tolist()
        pair["measures"] = {method: rounded(values) for method, values in series.items()}
        if trends:
            lines = {method: fitted_line(values, trends, frames[0]["month"]) for method, values in series.items()}
            pair["fitted"] = {method: rounded(line) for method, line in lines.items()}

    tables = {name for (name,) in connection.execute("show tables").fetchall()}
    return {
        "overview": overview,
        "rejected": query("rejected"),
        "months": months,
        "frames": [frame["month"] for frame in frames],
        "tags": tags,
        "pairs": pairs,
        "findings": findings,
        "finding_counts": query("finding_counts"),
        "listed": LISTED,
        "map": lay_out(tags),
        "session_similarity": query("session_similarity"),
        **{name: query(name) if name in tables else None for name in EVALUATIONS},
    }


def dense(history: list[Row] | None, field: str, length: int) -> np.ndarray:
    values = np.zeros(length)
    for entry in history or []:
        values[entry["frame"] - 1] = entry[field]
    return values


def rounded(values: np.ndarray) -> list[float]:
    """Three digits are all that a chart shows, and a bare 0 is shorter than 0.0."""
    return [float(f"{value:.3g}") or 0 for value in values.tolist()]
