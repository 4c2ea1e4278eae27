"""What the page shows. Every query names its columns, so that no id, path or rejected text slips in."""

from importlib.resources import files
from typing import Any

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import ArrayLike

from python_udfs.regression import METHODS
from tagtide.publish.catalog import OLD
from tagtide.publish.summary import RANKED_FINDINGS
from tagtide.report.tag_map import lay_out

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
    """At most `most_tags` tags beside those of the findings, with findings and pairs in proportion."""

    def query(name: str, **parameters: Any) -> list[Row]:
        sql = (QUERIES / f"{name}.sql").read_text("utf-8")
        result = connection.sql(sql, params=parameters)
        return [] if result is None else list(result.to_arrow_table().to_pylist())

    successions, duplicates = query("successions", most=LISTED), query("duplicates", most=LISTED)
    query("choose_periods")
    query("choose_findings", most=most_tags // 2, listed=LISTED)
    query("choose_tags", most=most_tags, also=[tag for row in successions + duplicates for tag in row["tags"]])
    query("choose_pairs", most=most_tags // 4)

    [overview], periods, frames = query("overview"), query("periods"), query("frames")
    topics, tags, pairs = query("topics", most=MOST_TOPICS), query("tags"), query("pairs")
    for topic in topics:
        history = topic.pop("history")
        topic["counts"] = dense(history, "uses", len(periods)).astype(int).tolist()
        topic["shares"] = rounded(dense(history, "share", len(periods)))
    for tag in tags:
        tag["counts"] = dense(tag.pop("history"), "uses", len(periods)).astype(int).tolist()
    for pair in pairs:
        history = [{**entry, "slot": entry["frame"] - 1} for entry in pair.pop("history")]
        series = {method: dense(history, method, len(frames)) for method in METHODS}
        pair["counts"] = dense(history, "shared_resources", len(frames)).astype(int).tolist()
        pair["measures"] = {method: rounded(values) for method, values in series.items()}
        if lines := pair.pop("trend_lines"):
            pair["fitted"] = rounded(fitted_line(lines, series[overview["method"]].mean()))

    tables = {name for (name,) in connection.execute("show tables").fetchall()}
    return {
        "overview": overview,
        "rejected": query("rejected"),
        "periods": periods,
        "frame_slots": [frame["slot"] for frame in frames],
        "topics": topics,
        "tags": tags,
        "pairs": pairs,
        "findings": query("findings"),
        "finding_counts": query("finding_counts"),
        "successions": successions,
        "duplicates": duplicates,
        "listed": LISTED,
        "map": lay_out(tags),
        "session_similarity": query("session_similarity"),
        **{name: query(name) if name in tables else None for name in EVALUATIONS},
    }


def dense(history: list[Row] | None, field: str, length: int) -> np.ndarray:
    values = np.zeros(length)
    for entry in history or []:
        values[entry["slot"]] = entry[field]
    return values


def fitted_line(lines: ArrayLike, mean: float) -> np.ndarray:
    """As in `pair_history`, a season rides on the shift."""
    return np.clip(mean + (np.array(lines) - mean).sum(0), 0, 1)


def rounded(values: np.ndarray) -> list[float]:
    """Three digits are all that a chart shows, and a bare 0 is shorter than 0.0."""
    return [float(f"{value:.3g}") or 0 for value in values.tolist()]
