"""A log in any format, into Parquet files of good and of rejected rows."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from tagtide.errors import TagtideError
from tagtide.readers.database import column_types, fetch_row, reading, workbench
from tagtide.readers.files import find_files
from tagtide.readers.formats import read_table
from tagtide.readers.options import ReadOptions
from tagtide.readers.parquet import is_parquet, ready_columns
from tagtide.readers.rows import judged_rows, typed_items
from tagtide.readers.table import BATCH_ROWS, RawTable, Source
from tagtide.sql import Connection, parquet_scan

_GOOD = pa.schema(
    {
        "user": pa.string(),
        "resource": pa.string(),
        "tag": pa.string(),
        "timestamp": pa.timestamp("us"),
        "title": pa.string(),
        "text": pa.string(),
    }
)
_REJECTED = pa.schema({"file": pa.string(), "line": pa.int64(), "text": pa.string(), "reason": pa.string()})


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


def read_log(pattern: str, options: ReadOptions, folder: Path) -> Log:
    """Read a file or glob, writing only inside `folder`."""
    paths = find_files(pattern, "input")
    good, rejected = folder / "log.parquet", folder / "rejected.parquet"
    with reading(Path(pattern)), workbench(folder) as (connection, scratch):
        sources = [Source(path, options, connection, scratch) for path in paths]
        if all(map(is_parquet, paths)) and (columns := ready_columns(sources)):
            pq.write_table(_REJECTED.empty_table(), rejected)
            return Log(paths, paths, columns, rejected, rows_skipped=0, rows_rejected=0, format="Parquet")

        tables = []
        for source in sources:
            with reading(source.path):
                tables.append(read_table(source))
        roles = _filled_roles(connection, tables)
        counts = _write_rows(sources, tables, roles, good, rejected)
        _check_usable(pattern, counts, connection, rejected)
    return Log(
        sources=paths + sorted({path for table in tables for path in table.side_files}),
        files=[good],
        columns={role: role for role in roles},
        rejected=rejected,
        rows_skipped=counts["read"] - counts["good"] - counts["rejected"],
        rows_rejected=counts["rejected"],
        format=", ".join(sorted({table.format for table in tables})),
    )


def _filled_roles(connection: Connection, tables: list[RawTable]) -> list[str]:
    filled = {"tag", "user"} if any(table.is_one_person for table in tables) else {"tag"}
    for table in tables:
        filled.update(column_types(connection, table.query))
    return [role for role in _GOOD.names if role in filled]


def _write_rows(
    sources: list[Source], tables: list[RawTable], roles: list[str], good: Path, rejected: Path
) -> Counter[str]:
    counts: Counter[str] = Counter()
    schema = pa.schema(map(_GOOD.field, roles))
    root = os.path.commonpath([source.path.parent for source in sources])
    with pq.ParquetWriter(good, schema) as good_rows, pq.ParquetWriter(rejected, _REJECTED) as rejected_rows:
        for source, table in zip(sources, tables, strict=True):
            name = source.path.relative_to(root).as_posix()
            person = name if len(sources) > 1 else "me"
            with reading(source.path):
                query = judged_rows(typed_items(source, table, person if table.is_one_person else None))
                for batch in source.connection.sql(query).to_arrow_reader(2 * BATCH_ROWS):
                    is_rejected = batch["reason"].is_valid()
                    kept = batch.select(roles).filter(pc.and_not(batch["tag"].is_valid(), is_rejected))
                    good_rows.write_batch(kept)
                    if lost := batch.select(["line", "raw", "reason"]).filter(is_rejected):
                        rejected_rows.write_batch(
                            pa.record_batch([pa.repeat(name, len(lost)), *lost.columns], _REJECTED.names)
                        )
                    counts.update(read=len(batch), good=len(kept), rejected=len(lost))
    return counts


def _check_usable(pattern: str, counts: Counter[str], connection: Connection, rejected: Path) -> None:
    if counts["rejected"] > counts["good"]:
        reason, (file, line, text) = fetch_row(
            connection,
            f"""
            select reason, min((file, line, text)) from {parquet_scan(rejected)}
            group by reason order by count(*) desc, reason limit 1
            """,
        )
        setting = "`date_format` and `columns` settings" if "date" in reason else "`columns` setting"
        raise TagtideError(
            f"Most rows of {pattern} were rejected: {counts['rejected']:,} of {counts['rejected'] + counts['good']:,}."
            f"\nThe commonest reason is '{reason}', as on line {line} of {file}: {text[:200]}\nSee the {setting}."
        )
    if not counts["good"]:
        raise TagtideError(f"{pattern} has no tags: none of its {counts['read']:,} items is tagged.")
