"""CSV and TSV files."""

from pathlib import Path

from tagtide.readers.columns import assign_roles, is_positional, known_names
from tagtide.readers.csv_layout import layout_by_position, layout_with_header
from tagtide.readers.csv_rows import Layout, read_cells
from tagtide.readers.exports import recognise_export
from tagtide.readers.files import open_text
from tagtide.readers.table import RawTable, Source, raw_schema, stage


def read_delimited(source: Source) -> RawTable:
    encoding = source.options.encoding
    if is_positional(source):
        positions = {role: int(position) for role, position in (source.options.columns or {}).items()}
        layout = layout_by_position(source.path, encoding, max(positions.values()), positions["timestamp"] - 1)
    else:
        layout = layout_with_header(source.path, encoding, known_names(source))
    query = stage_cells(source, source.path, layout, assign_roles(source, layout.header))
    return recognise_export(RawTable("TSV" if layout.dialect.delimiter == "\t" else "CSV", query), layout.header)


def stage_cells(source: Source, path: Path, layout: Layout, roles: dict[str, int]) -> str:
    with open_text(path, source.options.encoding) as text:
        return stage(source, read_cells(text, layout, roles), raw_schema(roles))
