"""CSV and TSV files."""

from pathlib import Path

from tagtide.readers.columns import header_score, is_positional
from tagtide.readers.csv_layout import layout_by_position, layout_with_header
from tagtide.readers.csv_rows import Layout, read_cells
from tagtide.readers.files import open_text
from tagtide.readers.sources import Source
from tagtide.readers.table import Picks, Table, raw_schema, stage


def read_delimited(source: Source) -> list[Table]:
    encoding = source.options.encoding
    if is_positional(source):
        positions = {role: int(position) for role, position in (source.options.columns or {}).items()}
        layout = layout_by_position(source.path, encoding, max(positions.values()), positions["timestamp"] - 1)
    else:
        layout = layout_with_header(source.path, encoding, lambda cells: header_score(source, cells))
    format_name = "TSV" if layout.dialect.delimiter == "\t" else "CSV"
    return [Table(source, format_name, layout.header, lambda picks: stage_cells(source, source.path, layout, picks))]


def stage_cells(source: Source, path: Path, layout: Layout, picks: Picks) -> str:
    with open_text(path, source.options.encoding, newline="") as text:
        return stage(source, read_cells(text, layout, picks), raw_schema(picks))
