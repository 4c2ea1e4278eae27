"""A delimited file's delimiter, quoting and header, from its first lines."""

import csv
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate, islice, product
from pathlib import Path

from tagtide.readers.csv_rows import Dialect, Layout, to_closing_quote
from tagtide.readers.files import open_text, text_blocks
from tagtide.readers.names import plain

# Whether some cells are surely the header, and how many known names they have.
Score = Callable[[Sequence[str]], tuple[bool, int]]

LINES_SEARCHED = 50
_DIALECTS = [Dialect(delimiter) for delimiter in ",\t;|"]
_MOST_COLUMNS = 20_000


def score_by(names: set[str]) -> Score:
    return lambda cells: (len(found := names.intersection(map(plain, cells))) == len(names), len(found))


def header_among(rows: Sequence[Sequence[str]], score: Score) -> int:
    """Give the first row that is surely the header, or else the first with the most known names."""
    counts = []
    for place, cells in enumerate(rows):
        is_sure, count = score(cells[:_MOST_COLUMNS])
        if is_sure:
            return place
        counts.append(count)
    return counts.index(max(counts))


def is_heading(time: str) -> bool:
    return plain(time).isalpha()


def layout_with_header(path: Path, encoding: str | None, score: Score) -> Layout:
    """Find the header, passing over any title."""
    head, lines = _head(path, encoding)
    # In valid CSV, a line inside a quoted cell is no header, however like one.
    quotes = [0, *accumulate(line.count('"') for line in lines)]
    is_valid = any(count % 2 for count in quotes) and any(dialect.soundness(head) == 2 for dialect in _DIALECTS)
    starts = [number for number in range(len(lines)) if not (is_valid and quotes[number] % 2)]
    layouts = [_header_at(lines, number, dialect) for number, dialect in product(starts, _DIALECTS)]
    layouts.sort(key=lambda layout: (layout.lines_before_data, -len(layout.header)))
    best = layouts[header_among([layout.header for layout in layouts], score)]
    data = head.split("\n", best.lines_before_data)[-1]
    return Layout(
        _with_quoting(best.dialect, lines[best.lines_before_data - 1], data), best.header, best.lines_before_data
    )


def layout_by_position(path: Path, encoding: str | None, needed: int, timestamp_index: int) -> Layout:
    """Take the delimiter that most evenly gives `needed` cells. A first row with a word for its time is a header."""
    head, lines = _head(path, encoding)
    widths = Counter((dialect, len(dialect.split(line))) for dialect in _DIALECTS for line in lines if line.strip())
    dialect, width = max(widths, key=lambda key: (key[1] >= needed, key[1] > 1, widths[key]), default=(_DIALECTS[0], 0))
    first = next((line for line in lines if line.strip()), "")
    has_header = is_heading("".join(dialect.split(first)[timestamp_index : timestamp_index + 1]))
    return Layout(_with_quoting(dialect, "", head), [""] * width, lines.index(first) + 1 if has_header else 0)


def _header_at(lines: list[str], number: int, dialect: Dialect) -> Layout:
    """The first row's names may have line breaks in them. Further down, that would be a title's stray quote."""
    if number == 0:
        reader = csv.reader((line + "\n" for line in lines), delimiter=dialect.delimiter, strict=True)
        with suppress(csv.Error):
            if (cells := next(reader)) and reader.line_num > 1:
                return Layout(dialect, cells, reader.line_num)
    return Layout(dialect, dialect.split(lines[number]), number + 1)


def _head(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    with open_text(path, encoding) as text:
        head = next(text_blocks(text), "")
        head += to_closing_quote(head, text)
    return head, [line[: 1 << 18] for line in islice(head.split("\n", LINES_SEARCHED), LINES_SEARCHED)]


def _with_quoting(dialect: Dialect, header: str, data: str) -> Dialect:
    """Many programs write tabs with no quoting at all, which a quote in the middle of a cell gives away."""
    is_bare = dialect.delimiter == "\t" and '"' not in header and not dialect.soundness(dialect.repaired(data))
    return Dialect(dialect.delimiter, has_quoting=not is_bare)
