"""Excel and OpenDocument workbooks: a table for each sheet that is not hidden or empty."""

import zipfile
from dataclasses import replace

from tagtide.errors import TagtideError
from tagtide.readers.columns import header_score, is_positional
from tagtide.readers.csv_layout import LINES_SEARCHED, header_among, is_heading
from tagtide.readers.sources import Source
from tagtide.readers.table import Table, row_table

# A sheet is held in memory whole.
MAX_UNPACKED_BYTES = 500_000_000
# A spreadsheet keeps 15 digits of a number.
_LARGEST_EXACT = 1e15


def read_workbook(source: Source) -> list[Table]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if zipfile.is_zipfile(source.path):
        with zipfile.ZipFile(source.path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise OSError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB. Save it as CSV")
    try:
        with source.path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            sheets = {
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in names
            }
    except CalamineError as error:
        raise TagtideError(f"{source.label} is not a workbook that can be read ({error}).") from error
    sheets = {name: rows for name, rows in sheets.items() if rows}
    if not sheets:
        raise TagtideError(f"{source.label} is empty.")
    return [
        _sheet_table(replace(source, name=f"{source.name}, sheet {name}") if len(sheets) > 1 else source, rows)
        for name, rows in sheets.items()
    ]


def _sheet_table(source: Source, rows: list[list]) -> Table:
    top = [list(map(_text, row)) for row in rows[:LINES_SEARCHED]]
    start = header_among(top, lambda cells: header_score(source, cells)) + 1
    header = top[start - 1]
    if is_positional(source):
        time = int((source.options.columns or {})["timestamp"])
        header, start = [""] * len(header), int(is_heading("".join(top[0][time - 1 : time])))
    cells = ((line, None, list(map(_text, row))) for line, row in enumerate(rows[start:], start + 1))
    return row_table(source, "workbook", header, cells)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell)) if abs(cell) < _LARGEST_EXACT else f"{cell:.5E}"
    return str(cell)
