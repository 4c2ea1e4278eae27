"""Delimited text into cells, so that a stray quote costs at most its own line.

Blocks of tidy one-line rows go through Arrow's parser, and any other block through Python's strict one.
"""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from tagtide.readers.files import text_blocks
from tagtide.readers.table import raw_schema, to_batches

# Also bounds how far an unclosed quote is followed.
csv.field_size_limit(1 << 24)

_LIKE_A_DATE = re.compile(r"\d{4}|\d[-/.]\d\d?[-/.]\d")


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    has_quoting: bool = True

    def split(self, line: str) -> list[str]:
        """Split one line, keeping as text any quote that does not enclose a whole cell."""
        line = line.removesuffix("\n")
        if not self.has_quoting or '"' not in line:
            return line.split(self.delimiter)
        return [quoted.replace('""', '"') or bare for quoted, bare in self._cell.findall(line + self.delimiter)]

    def is_well_quoted(self, block: str, *, multiline: bool = False) -> bool:
        """Tell whether every quote in whole lines of text is where RFC 4180 allows one."""
        if not self.has_quoting or '"' not in block:
            return True
        inside = '[^"]' if multiline else r'[^"\n]'
        cell = rf'(?:"(?:{inside}|"")*"|[^"\n{self.delimiter}]*)'
        pattern = rf"^(?:{cell}[\n{self.delimiter}])*"
        # The text may stop inside a cell that spans lines.
        pattern += '(?:"(?:[^"]|"")*)?$' if multiline else "$"
        return bool(pc.match_substring_regex(pa.array([block]), pattern)[0].as_py())

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        return re.compile(f'(?: *"((?:[^"]|"")*+)" *|([^{self.delimiter}]*))[{self.delimiter}]')


@dataclass(frozen=True)
class Layout:
    dialect: Dialect
    header: list[str]
    lines_before_data: int


def read_cells(text: TextIO, layout: Layout, roles: dict[str, int]) -> Iterator[pa.Table]:
    """Read the columns in `roles` from the start of a file, in batches of the raw schema."""
    for _ in range(layout.lines_before_data):
        text.readline()
    line = layout.lines_before_data + 1
    for block in text_blocks(text):
        if (batch := _tidy_block(block, line, layout, roles)) is not None:
            yield batch
            line += len(batch)
            continue
        rows = []
        for lines, cells in _careful_rows(block, text, layout, roles.get("timestamp")):
            rows.append((line, *_fit(lines, cells, len(layout.header), roles)))
            line += len(lines)
        yield from to_batches(rows, raw_schema(roles))


def _tidy_block(block: str, line: int, layout: Layout, roles: dict[str, int]) -> pa.Table | None:
    if not layout.dialect.is_well_quoted(block):
        return None
    data = block.encode()
    names = [str(index) for index in range(len(layout.header))]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(data),
            arrow_csv.ReadOptions(column_names=names, block_size=len(data) + 1, use_threads=False),
            arrow_csv.ParseOptions(
                delimiter=layout.dialect.delimiter,
                quote_char='"' if layout.dialect.has_quoting else False,
                ignore_empty_lines=False,
            ),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()),
                include_columns=[names[index] for index in roles.values()],
            ),
        )
    except pa.ArrowInvalid:  # A row has too many or too few cells.
        return None
    nothing = pa.nulls(len(table), pa.string())
    return pa.table([np.arange(line, line + len(table)), nothing, nothing, *table.columns], schema=raw_schema(roles))


def _careful_rows(
    block: str, rest: TextIO, layout: Layout, date_index: int | None
) -> Iterator[tuple[list[str], list[str]]]:
    """Give each row's lines and cells. The last row may run on into `rest`."""
    dialect = layout.dialect
    pending = deque(io.StringIO(block))

    def take(lines: list[str]) -> Iterator[str]:
        while line := pending.popleft() if pending else rest.readline():
            lines.append(line)
            yield line

    while pending:
        lines: list[str] = []
        if dialect.has_quoting and '"' in pending[0]:
            try:
                cells = next(csv.reader(take(lines), delimiter=dialect.delimiter, skipinitialspace=True, strict=True))
            except csv.Error:
                cells = []
            if cells and (len(lines) == 1 or not _joins_rows(lines, cells, layout, date_index)):
                yield lines, cells
                continue
            pending.extendleft(reversed(lines))
        line = pending.popleft()
        yield [line], dialect.split(line)


def _joins_rows(lines: list[str], cells: list[str], layout: Layout, date_index: int | None) -> bool:
    """Tell two stray quotes in separate rows from one cell that spans lines, by whether the lines stand alone."""
    width = len(layout.header)
    alone = [layout.dialect.split(line) for line in lines]
    if len(cells) != width:
        return any(len(row) == width for row in alone)
    rows = [row for row in alone if len(row) == width and (date_index is None or _LIKE_A_DATE.search(row[date_index]))]
    return len(rows) > 1


def _fit(lines: list[str], cells: list[str], width: int, roles: dict[str, int]) -> list[str | None]:
    """Give a row's problem, text and chosen cells. Some programs drop or add empty cells at the end."""
    count = len(cells)
    if count != width:
        lacks_cells = count <= max(roles.get("resource", 0), roles.get("timestamp", 0))
        if any(map(str.strip, cells if lacks_cells else cells[width:])):
            problem = f"expected {width} cells, found {count}"
            return [problem, "".join(lines).rstrip("\n"), *(None for _ in roles)]
        cells = cells + [""] * (width - count)
    return [None, None, *(cells[index] for index in roles.values())]
