"""What every format is read into before its rows are judged."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from uuid import uuid4

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from tagtide.readers.files import open_text, text_blocks
from tagtide.readers.options import ReadOptions
from tagtide.sql import Connection, literal, parquet_scan

BATCH_ROWS = 1 << 16


@dataclass(frozen=True)
class Source:
    """One input file, and the means to read it."""

    path: Path
    options: ReadOptions
    connection: Connection
    scratch: Path
    needs_tags: bool = True

    def scratch_file(self) -> Path:
        return self.scratch / uuid4().hex


@dataclass(frozen=True)
class RawTable:
    """A file's cells, unjudged.

    `query` gives `line`, `problem` and `raw` (null unless the row could not be parsed),
    and a column for each role that the file fills. The other fields are what its format settles.
    """

    format: str
    query: str
    tag_separator: str | None = None
    time_zone: str | None = None
    is_one_person: bool = False
    side_files: tuple[Path, ...] = ()


def raw_schema(roles: Iterable[str]) -> pa.Schema:
    return pa.schema([("line", pa.int64()), *((name, pa.string()) for name in ["problem", "raw", *roles])])


def to_batches(rows: Iterable[Sequence[object]], schema: pa.Schema) -> Iterator[pa.Table]:
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH_ROWS)):
        yield pa.table(list(zip(*batch, strict=True)), schema=schema)


def stage(source: Source, batches: Iterable[pa.Table], schema: pa.Schema) -> str:
    """Spool batches to disk, and give the query that reads them back."""
    path = source.scratch_file()
    with pq.ParquetWriter(path, schema, use_dictionary=False, write_statistics=False) as writer:
        for batch in batches:
            writer.write_table(batch)
    return f"select * from {parquet_scan(path)}"


def spool(source: Source, query: str) -> str:
    """Run a costly query once, and give the query that reads its result back."""
    path = source.scratch_file()
    source.connection.execute(f"copy ({query}) to {literal(path)} (format parquet, row_group_size {BATCH_ROWS // 4})")
    return f"select * from {parquet_scan(path)}"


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
