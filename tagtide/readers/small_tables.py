"""Short lists that users keep by hand, such as tag aliases."""

import re
from pathlib import Path

from tagtide.errors import TagtideError
from tagtide.readers.csv_layout import layout_with_header, score_by
from tagtide.readers.csv_rows import read_cells
from tagtide.readers.files import open_text
from tagtide.readers.names import plain

# A leading apostrophe keeps a spreadsheet from reading a formula. The report's downloads have it.
_AS_TEXT = re.compile(r"^'(?='*[=+\-@])")


def read_small_table(path: Path, columns: list[str]) -> list[tuple[str, ...]]:
    """Give the trimmed cells of the named columns. Every row that is not blank must fill them all."""
    try:
        return _read_rows(path, columns)
    except UnicodeError as error:
        raise TagtideError(f"{path} is not UTF-8 text. Save it as CSV in UTF-8.") from error
    except OSError as error:
        raise TagtideError(f"Could not read {path}: {error}") from error


def _read_rows(path: Path, columns: list[str]) -> list[tuple[str, ...]]:
    with open_text(path, None) as text:
        if not text.read().strip():
            return []
    layout = layout_with_header(path, None, score_by(set(map(plain, columns))))
    names = [plain(name) for name in layout.header]
    if any(names.count(plain(column)) != 1 for column in columns):
        raise TagtideError(f"{path} needs the header {','.join(columns)}, but has {','.join(layout.header)[:200]}")
    roles = {f"cell_{column}": names.index(plain(column)) for column in columns}
    with open_text(path, None) as text:
        rows = [row for batch in read_cells(text, layout, roles) for row in batch.to_pylist()]

    filled = []
    for row in rows:
        cells = tuple(_AS_TEXT.sub("", (row[role] or "").strip()) for role in roles)
        if row["problem"] or (any(cells) and not all(cells)):
            problem = row["problem"] or f"no {columns[cells.index('')]}"
            raise TagtideError(f"Line {row['line']} of {path}: {problem}.")
        if any(cells):
            filled.append(cells)
    return filled
