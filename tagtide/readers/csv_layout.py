"""A delimited file's delimiter, quoting and header, from its first lines."""

from collections import Counter
from itertools import islice, product
from pathlib import Path

from tagtide.readers.columns import plain
from tagtide.readers.csv_rows import Dialect, Layout
from tagtide.readers.files import open_text, text_blocks

_DIALECTS = [Dialect(delimiter) for delimiter in ",\t;|"]
_LINES_SEARCHED = 50


def layout_with_header(path: Path, encoding: str | None, known: set[str]) -> Layout:
    """Take for the header the first line that has the most known names, passing over any title."""
    head, lines = _head(path, encoding)

    def known_count(candidate: tuple[int, Dialect]) -> tuple[int, int, int]:
        number, dialect = candidate
        cells = dialect.split(lines[number])
        return len(known.intersection(map(plain, cells))), -number, len(cells)

    number, dialect = max(product(range(len(lines)), _DIALECTS), key=known_count)
    data = head.split("\n", number + 1)[-1]
    return Layout(_with_quoting(dialect, lines[number], data), dialect.split(lines[number]), number + 1)


def layout_by_position(path: Path, encoding: str | None, needed: int, timestamp_index: int) -> Layout:
    """Take the delimiter that most evenly gives `needed` cells. A first row with a word for its time is a header."""
    head, lines = _head(path, encoding)
    widths = Counter((dialect, len(dialect.split(line))) for dialect in _DIALECTS for line in lines if line.strip())
    dialect, width = max(widths, key=lambda key: (key[1] >= needed, key[1] > 1, widths[key]), default=(_DIALECTS[0], 0))
    first = next((line for line in lines if line.strip()), "")
    time = "".join(dialect.split(first)[timestamp_index : timestamp_index + 1])
    has_header = plain(time).isalpha()
    return Layout(_with_quoting(dialect, "", head), [""] * width, lines.index(first) + 1 if has_header else 0)


def _head(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    with open_text(path, encoding) as text:
        head = next(text_blocks(text), "")
    return head, list(islice(head.split("\n", _LINES_SEARCHED), _LINES_SEARCHED))


def _with_quoting(dialect: Dialect, header: str, data: str) -> Dialect:
    """Many programs write tabs with no quoting at all, which a quote in the middle of a cell gives away."""
    is_bare = dialect.delimiter == "\t" and '"' not in header and not dialect.is_well_quoted(data, multiline=True)
    return Dialect(dialect.delimiter, has_quoting=not is_bare)
