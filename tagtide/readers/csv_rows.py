"""Delimited text into cells. Valid CSV is read as it stands, and elsewhere a stray quote costs at most its own line.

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

from tagtide.readers.files import MAX_LINE_BYTES, TOO_LONG, text_blocks
from tagtide.readers.names import OVERFLOWING, plain
from tagtide.readers.table import raw_schema, to_batches

csv.field_size_limit(3 * MAX_LINE_BYTES)

_LIKE_A_DATE = re.compile(r"\d{4}|\d[-/.]\d\d?[-/.]\d")
_BACKSLASHED_CELL = re.compile(r'"((?:[^"\\]|\\.)*+)"', re.DOTALL)


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    has_quoting: bool = True

    def split(self, line: str) -> list[str]:
        """Split one line, keeping as text any quote that does not enclose a whole cell."""
        line = line.rstrip("\r\n")
        if not self.has_quoting or '"' not in line:
            return line.split(self.delimiter)
        return [quoted.replace('""', '"') or bare for quoted, bare in self._cell.findall(line + self.delimiter)]

    def has_one_line_rows(self, block: str) -> bool:
        return self._is_well_quoted(block, inside=r'[^"\r\n]')

    def soundness(self, block: str) -> int:
        """Give 2 if every quote is where RFC 4180 allows one, 1 if the text also stops inside a cell, or else 0."""
        return 2 if self._is_well_quoted(block) else int(self._is_well_quoted(block, ending='"(?:[^"]|"")*'))

    def repaired(self, block: str) -> str:
        """Rewrite Spark's \\" and lists such as "a"|"b", if that makes valid CSV of text that is not."""
        repairs = []
        if '\\"' in block:
            repairs.append(_BACKSLASHED_CELL.sub(_with_doubled_quotes, block))
        if '"|"' in block and self.delimiter != "|":
            repairs.append(block.replace('"|"', "|"))
        return max([block, *repairs], key=self.soundness) if repairs else block

    def _is_well_quoted(self, block: str, inside: str = '[^"]', ending: str = "") -> bool:
        if not self.has_quoting or '"' not in block:
            return True
        cell = rf'(?:"(?:{inside}|"")*"|[^"\r\n{self.delimiter}]*)'
        pattern = rf"^(?:{cell}[\r\n{self.delimiter}])*{ending}$"
        return bool(pc.match_substring_regex(pa.array([block]), pattern)[0].as_py())

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        return re.compile(f'(?: *"((?:[^"]|"")*+)" *|([^{self.delimiter}]*))[{self.delimiter}]')


@dataclass(frozen=True)
class Layout:
    dialect: Dialect
    header: list[str]
    lines_before_data: int

    @cached_property
    def overflow(self) -> int | None:
        """Where a row's surplus cells start, if not at its end."""
        return max(
            (place + 1 for place, name in enumerate(self.header) if plain(name).startswith(OVERFLOWING)), default=None
        )


def read_cells(text: TextIO, layout: Layout, roles: dict[str, int]) -> Iterator[pa.Table]:
    """Read the columns in `roles` from the start of a file, in batches of the raw schema."""
    for _ in range(layout.lines_before_data):
        text.readline()
    line = layout.lines_before_data + 1
    for block in text_blocks(text):
        block = layout.dialect.repaired(block + to_closing_quote(block, text) if layout.dialect.has_quoting else block)
        if (batch := _tidy_block(block, line, layout, roles)) is not None:
            yield batch
            line += len(batch)
            continue
        rows = []
        for lines, cells in _careful_rows(block, text, layout, roles):
            rows.append((line, *_fit(lines, cells, layout, roles)))
            line += len(lines)
        yield from to_batches(rows, raw_schema(roles))


def to_closing_quote(block: str, rest: TextIO) -> str:
    """Give the lines that finish a cell which the block leaves open, so that a block of valid CSV is valid."""
    quotes, more = block.count('"'), io.StringIO(newline="")
    while quotes % 2 and more.tell() < MAX_LINE_BYTES and (line := rest.readline()):
        quotes += line.count('"')
        more.write(line if line.endswith(("\n", "\r")) else line + "\n")
    return more.getvalue()


def _tidy_block(block: str, line: int, layout: Layout, roles: dict[str, int]) -> pa.Table | None:
    if not layout.dialect.has_one_line_rows(block):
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


def _with_doubled_quotes(cell: re.Match[str]) -> str:
    return '"' + re.sub(r'\\(["\\])', r"\1", cell[1]).replace('"', '""') + '"'


def _careful_rows(
    block: str, rest: TextIO, layout: Layout, roles: dict[str, int]
) -> Iterator[tuple[list[str], list[str]]]:
    """Give each row's lines and cells. The last row may run on into `rest`."""
    dialect = layout.dialect
    pending = deque(io.StringIO(block, newline=""))
    is_valid = dialect.soundness(block) > 0

    def take(lines: list[str]) -> Iterator[str]:
        length = 0
        while line := pending.popleft() if pending else rest.readline():
            lines.append(line)
            if (length := length + len(line)) > MAX_LINE_BYTES:
                if _is_row(line, layout, roles):  # The quote was a stray one.
                    return
                raise OSError(TOO_LONG)
            yield line

    while pending:
        lines: list[str] = []
        if dialect.has_quoting and '"' in pending[0]:
            try:
                cells = next(
                    csv.reader(take(lines), delimiter=dialect.delimiter, skipinitialspace=not is_valid, strict=True), []
                )
            except csv.Error:
                cells = []
            if cells and (len(lines) == 1 or not _joins_rows(lines, cells, layout, roles, is_valid)):
                yield lines, cells
                continue
            pending.extendleft(reversed(lines))
        line = pending.popleft()
        yield [line], dialect.split(line)


def _joins_rows(lines: list[str], cells: list[str], layout: Layout, roles: dict[str, int], is_valid: bool) -> bool:
    """Tell two stray quotes in separate rows from one cell that spans lines, by whether its ends are rows alone."""
    if is_valid and len(cells) == len(layout.header):
        # Tabs follow no standard, and no tag has a row of them in it.
        tag = cells[roles["tag"]] if "tag" in roles else cells[roles["tags"]] if "tags" in roles else ""
        if layout.dialect.delimiter != "\t" or "\t" not in tag:
            return False
    return _is_row(lines[0], layout, roles) and _is_row(lines[-1], layout, roles)


def _is_row(line: str, layout: Layout, roles: dict[str, int]) -> bool:
    cells = layout.dialect.split(line)
    is_whole = len(cells) >= len(layout.header)
    return is_whole and ("timestamp" not in roles or any(map(_LIKE_A_DATE.search, cells[roles["timestamp"] :])))


def _fit(lines: list[str], cells: list[str], layout: Layout, roles: dict[str, int]) -> list[str | None]:
    """Give a row's problem, text and chosen cells. Some programs drop or add empty cells at the end."""
    count, width = len(cells), len(layout.header)
    if count > width and layout.overflow:
        del cells[layout.overflow : layout.overflow + count - width]
    elif count != width:
        lacks_cells = count <= max(roles.get("resource", 0), roles.get("timestamp", 0))
        if any(map(str.strip, cells if lacks_cells else cells[width:])):
            problem = f"expected {width} cells, found {count}"
            return [problem, "".join(lines).rstrip("\r\n"), *(None for _ in roles)]
        cells = cells + [""] * (width - count)
    return [None, None, *(cells[index] for index in roles.values())]
