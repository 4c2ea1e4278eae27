"""What every format is read into: first under the file's own column names, then under their roles."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from tagtide.readers.files import open_text, text_blocks
from tagtide.readers.names import Service
from tagtide.readers.sources import Source
from tagtide.sql import identifier, literal, parquet_scan

BATCH_ROWS = 1 << 16

# The index of each wanted column, by the name to give it.
Picks = dict[str, int]


@dataclass(frozen=True, eq=False)
class Table:
    """A file's rows. Only the columns that are picked are ever converted.

    `pick` gives a query of `line`, `problem` and `raw` (null unless the row could not be parsed), and those columns.
    `constants` are further columns that its path or its source gives.
    """

    source: Source
    format: str
    header: list[str]
    pick: Callable[[Picks], str]
    is_typed: bool = False
    constants: dict[str, str] = field(default_factory=dict)
    side_files: tuple[Path, ...] = ()


@dataclass(frozen=True)
class RawTable:
    """A log's cells, unjudged. `query` gives `file`, `line`, `problem`, `raw` and a column for each role in `names`.

    It may also give `spare_id`, for an item with no resource, and `is_skipped`. If `is_plain`, no cell was changed.
    """

    source: Source
    format: str
    query: str
    names: dict[str, str]
    service: Service
    side_files: tuple[Path, ...] = ()
    is_plain: bool = False


def sql_table(source: Source, format_name: str, query: str, header: list[str]) -> Table:
    """From a query of `line`, `problem`, `raw` and the header's columns."""
    return Table(source, format_name, header, lambda picks: select_picks(picks, header, "line, problem, raw", query))


def select_picks(picks: Picks, names: Sequence[str], position: str, query: str) -> str:
    cells = (f"{identifier(names[index])} as {identifier(alias)}" for alias, index in picks.items())
    return f"select {position}, {', '.join(cells)} from ({query})"


def row_table(
    source: Source, format_name: str, header: list[str], rows: Iterable[tuple[int, str | None, Sequence[str | None]]]
) -> Table:
    """From the line, problem and cells of each row."""
    names = [f"cell_{index}" for index in range(len(header))]
    query = stage_rows(source, ((line, problem, None, *cells) for line, problem, cells in rows), names)
    return Table(source, format_name, header, lambda picks: select_picks(picks, names, "line, problem, raw", query))


def raw_schema(names: Iterable[str]) -> pa.Schema:
    return pa.schema([("line", pa.int64()), *((name, pa.string()) for name in ["problem", "raw", *names])])


def to_batches(rows: Iterable[Sequence[object]], schema: pa.Schema) -> Iterator[pa.Table]:
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH_ROWS // 4)):
        yield pa.table(list(zip(*batch, strict=True)), schema=schema)


def write_batches(source: Source, batches: Iterable[pa.Table], schema: pa.Schema) -> Path:
    path = source.scratch_file()
    with pq.ParquetWriter(path, schema, use_dictionary=False, write_statistics=False) as writer:
        for batch in batches:
            writer.write(batch, BATCH_ROWS)
    return path


def write_query(source: Source, query: str) -> Path:
    path = source.scratch_file()
    source.connection.execute(f"copy ({query}) to {literal(path)} (format parquet, row_group_size {BATCH_ROWS // 4})")
    return path


def stage(source: Source, batches: Iterable[pa.Table], schema: pa.Schema) -> str:
    """Spool batches to disk, and give the query that reads them back."""
    return f"select * from {parquet_scan(write_batches(source, batches, schema))}"


def stage_rows(source: Source, rows: Iterable[Sequence[object]], names: Iterable[str]) -> str:
    schema = raw_schema(names)
    return stage(source, to_batches(rows, schema), schema)


def spool(source: Source, query: str) -> str:
    """Run a costly query once, and give the query that reads its result back."""
    return f"select * from {parquet_scan(write_query(source, query))}"


def stage_lines(source: Source, path: Path, encoding: str | None) -> str:
    """Give a query of a text file's lines that are not blank: `line` and `raw`."""
    schema = pa.schema([("line", pa.int64()), ("raw", pa.string())])

    def batches() -> Iterator[pa.Table]:
        line = 1
        with open_text(path, encoding) as text:
            for block in text_blocks(text):
                lines = pc.split_pattern(pa.array([block[:-1]]), "\n").flatten()
                yield pa.table([np.arange(line, line + len(lines)), lines], schema=schema)
                line += len(lines)

    return f"{stage(source, batches(), schema)} where trimmed(raw) is not null"
