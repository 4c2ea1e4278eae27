"""A log in any format, into Parquet files of good and of rejected rows."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from tagtide.errors import TagtideError
from tagtide.passwords import without_password
from tagtide.readers.advice import Doubt, with_advice
from tagtide.readers.options import ReadOptions
from tagtide.readers.parquet import are_ready
from tagtide.readers.parts import input_files, joined_parts, read_parts
from tagtide.readers.rows import ROUNDED, judged_rows, typed_items
from tagtide.readers.sources import reading
from tagtide.readers.table import BATCH_ROWS, RawTable
from tagtide.readers.workbench import column_types, fetch_row, workbench
from tagtide.sql import identifier, parquet_scan

_GOOD = pa.schema(
    dict.fromkeys(["user", "resource", "tag", "timestamp", "title", "text"], pa.string())
    | {"timestamp": pa.timestamp("us")}
)
_REJECTED = pa.schema({"file": pa.string(), "line": pa.int64(), "text": pa.string(), "reason": pa.string()})
_READINGS_SHOWN = 3


@dataclass(frozen=True)
class Log:
    """A log as read. A row is one tag on one item, or an item that has none.

    In `files`, the resource, tag and UTC timestamp are never null, and names are trimmed.
    An item's `text` may be on only one of its rows.
    """

    sources: list[Path]
    files: list[Path]
    columns: dict[str, str]
    rejected: Path
    rows_skipped: int
    rows_rejected: int
    format: str
    how_read: str


def read_log(pattern: str, options: ReadOptions, folder: Path) -> Log:
    """Read a file, folder, glob or database, writing only inside `folder`."""
    return with_advice(lambda options: _read(pattern, options, folder), options)


def _read(pattern: str, options: ReadOptions, folder: Path) -> Log:
    paths = input_files(pattern)
    good, rejected = folder / "log.parquet", folder / "rejected.parquet"
    with workbench(folder) as (connection, scratch):
        tables, passed_over = read_parts(pattern, options, connection, scratch)
        with reading(tables[0].source):
            is_ready = are_ready(tables)
        if is_ready:
            pq.write_table(_REJECTED.empty_table(), rejected)
            files, columns = [table.source.path for table in tables], tables[0].names
            counts, readings = Counter[str](), [_reading(tables[0], "one a row")]
        else:
            tables = joined_parts(tables)
            filled = {"resource", "tag"}.union(*(column_types(connection, table.query) for table in tables))
            files, columns = [good], {role: role for role in _GOOD.names if role in filled}
            counts, readings = _write_rows(tables, list(columns), good, rejected)
            _check_usable(without_password(pattern), tables[0], counts, rejected)
    readings = list(dict.fromkeys(readings))[:_READINGS_SHOWN]
    if passed_over:
        readings.append(f"Passed over, for lack of tags or times: {', '.join(passed_over)}.")
    return Log(
        sources=paths + sorted({path for table in tables for path in table.side_files}),
        files=files,
        columns=columns,
        rejected=rejected,
        rows_skipped=counts["read"] - counts["good"] - counts["rejected"],
        rows_rejected=counts["rejected"],
        format=", ".join(sorted({table.format for table in tables if table.names})),
        how_read="\n".join(readings),
    )


def _reading(table: RawTable, style: str) -> str:
    """Say which columns were taken, and how tags were split."""
    names = {role.removesuffix("s"): repr(name) for role, name in table.names.items()}
    names["tag"] += f" ({style})" if style else ""
    taken = [f"{role} from {names[role]}" for role in _GOOD.names if role in names]
    return f"As {table.format}: {', '.join(taken + ['each row its own resource'] * ('resource' not in names))}."


def _write_rows(tables: list[RawTable], roles: list[str], good: Path, rejected: Path) -> tuple[Counter[str], list[str]]:
    counts, readings = Counter[str](), []
    schema = pa.schema(map(_GOOD.field, roles))
    with pq.ParquetWriter(good, schema) as good_rows, pq.ParquetWriter(rejected, _REJECTED) as rejected_rows:
        for table in tables:
            with reading(table.source):
                items, style = typed_items(table)
                readings += [_reading(table, style)] if table.names else []
                # Rows with text are wide.
                size = BATCH_ROWS // 4 if "text" in roles else 2 * BATCH_ROWS
                for batch in table.source.connection.sql(judged_rows(items)).to_arrow_reader(size):
                    is_rejected = batch["reason"].is_valid()
                    kept = batch.select(roles).filter(pc.and_not(batch["tag"].is_valid(), is_rejected))
                    good_rows.write_batch(kept)
                    if lost := batch.select(["file", "line", "raw", "reason"]).filter(is_rejected):
                        rejected_rows.write_batch(lost.rename_columns(_REJECTED.names))
                    counts.update(read=len(batch), good=len(kept), rejected=len(lost))
    return counts, readings


def _check_usable(name: str, table: RawTable, counts: Counter[str], rejected: Path) -> None:
    if counts["rejected"] > counts["good"]:
        reason, (file, line, text) = fetch_row(
            table.source.connection,
            f"""
            select reason, min((file, line, text)) from {parquet_scan(rejected)}
            group by reason order by count(*) desc, reason limit 1
            """,
        )
        setting = "`date_format` and `columns` settings" if "date" in reason else "`columns` setting"
        raise Doubt(
            f"Most rows of {name} were rejected: {counts['rejected']:,} of {counts['rejected'] + counts['good']:,}."
            f"\nThe commonest reason is '{reason}', as on line {line} of {file}: {(text or '')[:200]}"
            f"\nSee the {setting}.",
            **_remedy(table, reason, text or ""),
        )
    if not counts["good"]:
        raise TagtideError(f"{name} has no tags: none of its {counts['read']:,} items is tagged.")


def _remedy(table: RawTable, reason: str, text: str) -> dict[str, str]:
    if table.source.options.query:
        return {}
    # A row with a list of tags can do without an id that is of no use.
    if reason in (ROUNDED, "no resource") and {"tags", "resource"} <= table.names.keys():
        return {"query": f"select * replace (row_number() over () as {identifier(table.names['resource'])}) from log"}
    if reason == "unreadable date" and re.search(r'"timestamp":"[34]\d{4}[".]', text):  # A spreadsheet's day count.
        days = identifier(table.names["timestamp"])
        moment = f"date '1899-12-30' + to_seconds(round(try_cast({days} as double) * 86400))"
        return {"query": f"select * replace ({moment} as {days}) from log"}
    return {}
