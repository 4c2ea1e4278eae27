"""What a user reads at the end of a build."""

import json
from datetime import date
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from tagtide.command_to_try import build_command
from tagtide.publish.catalog import OLD, read_warehouse
from tagtide.readers.options import ReadOptions

Row = dict[str, Any]

RANKED_FINDINGS = Path(__file__).with_name("ranked_findings.sql")
TOPICS_SHOWN = 6
SHOWN = 3
# Names that are only spelled alike, such as mssql and mysql, score less.
QUOTABLE_SCORE = 0.7
PERIOD_NAMES = {
    "day": "{0.day} {0:%b %Y}",
    "week": "{0.day} {0:%b %Y}",
    "month": "{0:%b %Y}",
    "quarter": "Q{quarter} {0.year}",
    "year": "{0.year}",
}
HEADINGS = {
    "new_tags": "New",
    "rising_tags": "Rising",
    "peaked_tags": "Past their peak",
    "fading_tags": "Fading",
    "successions": "Replaced",
    "rising_pairs": "Rising together",
    "falling_pairs": "Drifting apart",
    "seasonal_pairs": "Seasonal pairs",
    "seasonal_tags": "Seasonal tags",
    "tag_bursts": "Bursts",
}


def summarise(warehouse: Path) -> str:
    with read_warehouse(warehouse) as connection:
        connection.execute(f"use {OLD}")
        [info] = rows(connection, "from build_info")
        sections = [
            counts(connection, info),
            topics(connection, info["period"]),
            findings(connection, info),
            duplicates(connection),
        ]
    # A command to try stays as it is: its separator may be a tab.
    shown = [*(list(map(printable, lines)) for lines in sections), reasons(info), [printable(f"Published {warehouse}")]]
    return "\n\n".join("\n".join(lines) for lines in shown if lines)


def counts(connection: DuckDBPyConnection, info: Row) -> list[str]:
    fates = ", ".join(f"{info[f'rows_{fate}']:,} {fate}" for fate in ("used", "duplicate", "skipped", "rejected"))
    rejected = rows(connection, "select reason, count(*) as n from rejected_rows group by 1 order by 2 desc, 1 limit 3")
    log = " of the synthetic demo log" if info["is_demo"] else ""
    lines = [
        f"Read {counted(info['rows_read'], 'row')}{log}: {fates}.",
        *(f"  {reading}" for reading in info["how_read"].splitlines()),
        *([f"  {info['rows_ignored']:,} skipped by tags_ignored"] if info["rows_ignored"] else []),
        *(f"  {row['n']:,} in rejected_rows: {row['reason']}" for row in rejected),
        f"Found {counted(info['tags'], 'tag')} on {counted(info['resources'], 'resource')}.",
    ]
    lines[-1] += f" Counted by {info['period']}" + (f", {span(info, info['period'])}." if info["periods"] else ".")
    return lines


def topics(connection: DuckDBPyConnection, period: str) -> list[str]:
    """The largest moves, and then the largest of the rest."""
    found = rows(
        connection, "from topics order by abs(share_now - share_before) desc, is_general, share_now desc, topic"
    )
    lines = [line(row["status"].capitalize(), f"{row['topic']} ({move(row, period)})") for row in found[:TOPICS_SHOWN]]
    part = f" ({len(lines)} of {len(found):,})" if len(found) > len(lines) else ""
    return lines and [f"Topics{part}, with their share of posts:", *lines]


def findings(connection: DuckDBPyConnection, info: Row) -> list[str]:
    period = info["period"]
    connection.execute(RANKED_FINDINGS.read_text("utf-8"))
    lists: dict[str, list[str]] = {name: [] for name in HEADINGS}
    for row in rows(connection, f"from ranked_findings where place <= {SHOWN} order by place"):
        if row["list"] in lists:
            lists[row["list"]].append(" + ".join(row["tags"]) + detail(row, period))
    for row in rows(connection, f"from ranked_successions where is_sure and place <= {SHOWN} order by place"):
        lists["successions"].append(f"{row['old_tag']} by {row['new_tag']} ({period_name(row['changed_on'], period)})")

    if lines := [line(HEADINGS[name], ", ".join(items)) for name, items in lists.items() if items]:
        return ["Tags, with their share of all uses:", *lines]
    return [] if info["why_no_trends"] else ["No trend stands out from chance at this false_discovery_rate."]


def detail(row: Row, period: str) -> str:
    match row["finding"]:
        case "move":
            return f" ({move(row, period)})"
        case "season":
            peak = date(2000, row["peak_month"], 1)
            return f" (Q{quarter(peak)})" if period == "quarter" else f" ({peak:%B})"
        case "burst" if row["is_ongoing"]:
            return f" (since {period_name(row['first_day'], period)})"
        case "burst":
            return f" ({span(row, period)})"
    return ""


def move(outlook: Row, period: str) -> str:
    before, now = outlook["share_before"], percent(outlook["share_now"])
    if before is None:
        return now
    shares = f"{now}," if outlook["status"] == "new" else f"{percent(before)} to {now}"
    return f"{shares} since {period_name(outlook['since'], period)}"


def duplicates(connection: DuckDBPyConnection) -> list[str]:
    best = "select *, count(*) over () as pairs from merge_suggestions order by score desc, alias, tag limit 1"
    return [
        f"merge_suggestions has {counted(row['pairs'], 'possible duplicate')}."
        + (f" First: {row['alias']} for {row['tag']}." if row["score"] >= QUOTABLE_SCORE else "")
        for row in rows(connection, best)
    ]


def reasons(info: Row) -> list[str]:
    """Why tables are empty. A command to try comes last, with the settings that say how the log is read."""
    text = "\n".join(filter(None, [info["why_no_sessions"], info["why_no_trends"]]))
    stored = json.loads(info["settings"])
    fields = ReadOptions.model_fields
    given = {name: stored[name] for name in fields if stored[name] != fields[name].default}
    command = build_command({"input": stored["input"]} | given)
    return [printable(line).replace("Try: tagtide build LOG", f"Try: {command}") for line in text.splitlines()]


def line(heading: str, text: str) -> str:
    return f"  {heading:<17}{text}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    return "<0.01%" if 0 < share < 1e-4 else f"{float(f'{share * 100:.2g}'):g}%"


def quarter(day: date) -> int:
    return (day.month + 2) // 3


def period_name(day: date, period: str) -> str:
    return PERIOD_NAMES[period].format(day, quarter=quarter(day))


def span(row: Row, period: str) -> str:
    first, last = period_name(row["first_day"], period), period_name(row["last_day"], period)
    return first if first == last else f"{first} to {last}"


def rows(connection: DuckDBPyConnection, sql: str) -> list[Row]:
    result = connection.execute(sql)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def printable(text: str) -> str:
    """A tag may hold a line break or an escape sequence, which a terminal must not act on."""
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
