"""Cuts a log at past dates, builds each part, and scores its forecasts against what followed.

Usage: python -m benchmarks.forecasts LOG [--cuts 3] [--ets] [--set NAME=VALUE]...

The cuts are 12 periods apart (3, for years), counted from the log's end. --ets needs `pip install statsforecast`.
"""

import argparse
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from benchmarks.findings import KEPT_SETTINGS, POSTS, built
from tagtide.command.build import parse_setting

Floats = NDArray[np.float64]

PLAIN_SPANS = (1, 3, 6, 12)
FEWEST_USES = 10
TOP_TAGS = 50
FEWEST_KNOWN_PERIODS = 3

USES = """
    select tag, period_number, counts.uses
    from scratch.intermediate.int_tag_periods as counts
    join scratch.intermediate.int_periods using (period_index)
    join tagtide_internal.srv_tags using (tag_key)
"""
CORRELATIONS = """
    select (a.tag, b.tag), entry.frame, entry.{method}
    from (select *, unnest(history) as entry from tagtide_internal.srv_pair_histories)
    join tagtide_internal.srv_tags as a on tag_a_key = a.tag_key
    join tagtide_internal.srv_tags as b on tag_b_key = b.tag_key
"""


class History(NamedTuple):
    """Each tag's uses by period, and each pair's correlation by frame."""

    uses: dict[str, Floats]
    correlations: dict[tuple[str, str], Floats]
    period: dict[str, Any]


def series_by_key(rows: list[tuple], length: int) -> dict[Any, Floats]:
    series = {key: np.zeros(length) for key in {row[0] for row in rows}}
    for key, number, value in rows:
        series[key][number - 1] = value
    return series


def read_history(warehouse: duckdb.DuckDBPyConnection) -> History:
    [period] = warehouse.sql("from scratch.intermediate.int_period").to_arrow_table().to_pylist()
    [(method, periods, frames)] = warehouse.execute("select method, periods, frames from build_info").fetchall()
    uses = series_by_key(warehouse.execute(USES).fetchall(), periods)
    return History(
        uses, series_by_key(warehouse.execute(CORRELATIONS.format(method=method)).fetchall(), frames), period
    )


def error(forecast: Floats, actual: Floats) -> float:
    return float(np.abs(forecast - actual).sum() / actual.sum()) if actual.any() else np.nan


def auto_ets(shares: Floats, ahead: int, periods_per_year: int) -> Floats:
    from statsforecast.models import AutoETS

    # As percentages, since its search starts badly on very small numbers.
    model = AutoETS(season_length=periods_per_year)
    return np.array([model.forecast(100 * series, ahead)["mean"].mean() / 100 for series in shares]).clip(0)


def score_tags(warehouse: duckdb.DuckDBPyConnection, truth: History, known: int, with_ets: bool) -> dict[str, float]:
    query = "select tag, forecast, forecast_low, forecast_high from tag_outlook order by emergence desc, tag"
    outlook = warehouse.execute(query).fetchnumpy()
    uses, totals = np.array([truth.uses[tag] for tag in outlook["tag"]]), np.sum(list(truth.uses.values()), axis=0)
    ahead, recent = truth.period["forecast_periods"], truth.period["recent_periods"]

    def share(first: int, last: int) -> Floats:
        span = slice(max(known + first, 0), known + last)
        return uses[:, span].sum(1) / totals[span].sum()

    scored = uses[:, max(known - recent, 0) : known].sum(1) >= FEWEST_USES
    actual = share(0, ahead)[scored]
    forecast, low, high = (outlook[name][scored] for name in ("forecast", "forecast_low", "forecast_high"))
    plain = min(error(share(-span, 0)[scored], actual) for span in PLAIN_SPANS)
    scores = {
        "Error": error(forecast, actual),
        "Best plain mean": plain,
        "Ratio": error(forecast, actual) / plain,
        "Range held": np.mean((low <= actual) & (actual <= high)),
        "Emerging grew": np.mean((share(0, recent) > share(-recent, 0))[:TOP_TAGS]),
    }
    if with_ets:
        ets = auto_ets((uses / totals)[scored, :known], ahead, truth.period["periods_per_year"])
        scores["AutoETS ratio"] = error(ets, actual) / plain
    return scores


def score_pairs(warehouse: duckdb.DuckDBPyConnection, truth: History) -> dict[str, float]:
    """Over the pairs that had a trend at the cut. A plain mean is that of the frames within its periods."""
    # The past is the cut log's own: its concepts differ from the whole log's, and so its correlations do slightly.
    known = read_history(warehouse).correlations
    trends = warehouse.execute("select distinct (tag_a, tag_b), forecast from pair_trends").fetchall()
    forecasts = {pair: forecast for pair, forecast in trends if pair in truth.correlations}
    if not forecasts:
        return {"Pairs' ratio": np.nan}
    past, length = np.array([known[pair] for pair in forecasts]), truth.period["frame_periods"]
    actual = np.array([truth.correlations[pair][: past.shape[1] + length][-1] for pair in forecasts])
    plain = min(error(past[:, min(length - span, 0) - 1 :].mean(1), actual) for span in PLAIN_SPANS)
    return {"Pairs' ratio": error(np.array(list(forecasts.values())), actual) / plain}


def print_row(label: object, scores: Any) -> None:
    print(f"| {label} | {' | '.join(f'{score:.3f}' for score in scores)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--cuts", type=int, default=3)
    parser.add_argument("--ets", action="store_true", help="also score statsforecast's AutoETS, fitted tag by tag")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", dest="settings")
    arguments = parser.parse_args()
    settings = {name: parse_setting(name, text) for name, text in (item.split("=", 1) for item in arguments.settings)}

    with built(arguments.log, settings) as warehouse:
        truth, posts = read_history(warehouse), warehouse.sql(POSTS).to_arrow_table()
        ends = warehouse.execute("select period_end from scratch.intermediate.int_periods order by 1").fetchall()
    kept = {name: value for name, value in settings.items() if name in KEPT_SETTINGS}
    kept |= {"cleaning": "none", "period": truth.period["period"]}

    rows: list[list[float]] = []
    cuts = range(len(ends), FEWEST_KNOWN_PERIODS - 1, -truth.period["recent_periods"])[1 : arguments.cuts + 1]
    for known in reversed(cuts):
        [last_day] = ends[known - 1]
        earlier: pa.Table = duckdb.from_arrow(posts).filter(f"timestamp::date <= '{last_day}'").to_arrow_table()
        with built(earlier, kept) as warehouse:
            scores = score_tags(warehouse, truth, known, arguments.ets) | score_pairs(warehouse, truth)
        if not rows:
            print(f"| Cut after | {' | '.join(scores)} |\n|---|{'--:|' * len(scores)}")
        rows.append(list(scores.values()))
        print_row(last_day, rows[-1])
    if not rows:
        parser.exit(1, "The log is too short to cut.\n")
    print_row("Mean", np.mean(rows, axis=0))


if __name__ == "__main__":
    main()
