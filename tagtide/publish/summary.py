"""What a user reads at the end of a build."""

from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from tagtide.publish.catalog import OLD, read_warehouse

TOP_FINDINGS = Path(__file__).with_name("top_findings.sql")


def summarise(warehouse: Path) -> str:
    with read_warehouse(warehouse) as connection:
        connection.execute(f"use {OLD}")
        [info] = rows(connection, "from build_info")
        sections = [
            counts(connection, info),
            findings(connection, info),
            [text for name, text in info.items() if name.startswith("why_") and text],
            [f"Published {warehouse}"],
        ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def counts(connection: DuckDBPyConnection, info: dict[str, Any]) -> list[str]:
    fates = ", ".join(f"{info[f'rows_{fate}']:,} {fate}" for fate in ("used", "duplicate", "skipped", "rejected"))
    reasons = rows(connection, "select reason, count(*) as n from rejected_rows group by 1 order by 2 desc, 1 limit 3")
    log = " of the synthetic demo log" if info["is_demo"] else ""
    return [
        f"Read {counted(info['rows_read'], 'row')}{log}: {fates}.",
        *(f"  {row['n']:,} in rejected_rows: {row['reason']}" for row in reasons),
        f"Found {counted(info['tags'], 'tag')} on {counted(info['resources'], 'resource')}.",
    ]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def findings(connection: DuckDBPyConnection, info: dict[str, Any]) -> list[str]:
    if top := rows(connection, TOP_FINDINGS.read_text("utf-8")):
        title = f"Top findings, {info['first_month']:%B %Y} to {info['last_month']:%B %Y}:"
        return [title, *(f"  {row['heading']:<17}{row['strongest']}" for row in top)]
    return [] if info["why_no_trends"] else ["No trend stands out from chance at this false_discovery_rate."]


def rows(connection: DuckDBPyConnection, sql: str) -> list[dict[str, Any]]:
    result = connection.execute(sql)
    names = [column[0] for column in result.description]
    return [dict(zip(names, map(printable, row), strict=True)) for row in result.fetchall()]


def printable(value: Any) -> Any:
    """A tag may hold a line break or an escape sequence, which a terminal must not act on."""
    if not isinstance(value, str):
        return value
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in value)
