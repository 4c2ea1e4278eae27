"""What the page shows. Every query names its columns, so that no id, path or rejected text slips in."""

from importlib.resources import files
from typing import Any

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import ArrayLike

from python_udfs.regression import METHODS
from tagtide.publish.catalog import OLD
from tagtide.publish.summary import RANKED_FINDINGS

Row = dict[str, Any]

QUERIES = files(__package__) / "queries"
LISTED = 50
MOST_TOPICS = 200
EVALUATIONS = ("forecast_evaluation", "recommendation_evaluation", "prediction_evaluation")


def prepare(connection: DuckDBPyConnection) -> bool:
    """Lets the queries find today's tables in any release's file, and says whether it is an earlier release's."""
    connection.execute(f"set search_path = '{OLD}.main,{OLD}.tagtide_internal'")
    is_earlier = "period" not in connection.sql("from build_info").columns
    if is_earlier:
        connection.execute((QUERIES / "before_periods.sql").read_text("utf-8"))
    connection.execute(RANKED_FINDINGS.read_text("utf-8"))
    return is_earlier


def read_contents(connection: DuckDBPyConnection, most_tags: int) -> Row:
    """At most `most_tags` tags beside those that the lists name, pairs in proportion, and every finding of each."""

    def query(name: str, **parameters: Any) -> list[Row]:
        sql = (QUERIES / f"{name}.sql").read_text("utf-8")
        result = connection.sql(sql, params=parameters)
        return [] if result is None else list(result.to_arrow_table().to_pylist())

    listed = min(LISTED, most_tags)
    names = {name: query(name, most=most_tags // 12) for name in ("successions", "duplicates")}
    named = [tag for rows in names.values() for row in rows for tag in row["tags"]]
    query("choose_periods")
    query("choose_tags", most=most_tags, listed=listed, also=named)
    query("choose_pairs", most=most_tags // 4, listed=listed)

    [overview], frames, pairs = query("overview"), query("frames"), query("pairs")
    for pair in pairs:
        history = pair.pop("history")
        series = {method: dense(history, method, len(frames)) for method in METHODS}
        pair["counts"] = dense(history, "shared_resources", len(frames)).astype(int).tolist()
        pair["measures"] = {method: rounded(values) for method, values in series.items()}
        if lines := pair.pop("trend_lines"):
            pair["fitted"] = rounded(fitted_line(lines, series[overview["method"]].mean()))

    tables = {name for (name,) in connection.execute("show tables").fetchall()}
    return {
        "overview": overview,
        "rejected": query("rejected"),
        "periods": query("periods"),
        "forecast_starts": [period["period_start"] for period in query("forecast_periods")],
        "frame_slots": [frame["slot"] for frame in frames],
        "topics": without_nulls(query("topics", most=MOST_TOPICS)),
        "tags": without_nulls(query("tags")),
        "pairs": pairs,
        "findings": without_nulls(query("findings", listed=listed)),
        "finding_counts": query("finding_counts"),
        **names,
        "session_similarity": query("session_similarity"),
        **{name: query(name) if name in tables else None for name in EVALUATIONS},
    }


def without_nulls(rows: list[Row]) -> list[Row]:
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def dense(history: list[Row], field: str, frames: int) -> np.ndarray:
    values = np.zeros(frames)
    for entry in history:
        values[entry["frame"] - 1] = entry[field]
    return values


def fitted_line(lines: ArrayLike, mean: float) -> np.ndarray:
    """As in `pair_history`, a season rides on the shift."""
    return np.clip(mean + (np.array(lines) - mean).sum(0), 0, 1)


def rounded(values: np.ndarray) -> list[float]:
    """Three digits are all that a chart shows, and a bare 0 is shorter than 0.0."""
    return [float(f"{value:.3g}") or 0 for value in values.tolist()]
