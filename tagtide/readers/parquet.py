"""Parquet files, which are used where they lie if they need no repair."""

from pathlib import Path

from tagtide.readers.dates import implausibility
from tagtide.readers.rows import MAX_ID_LENGTH, MAX_TAG_LENGTH, is_rounded
from tagtide.readers.sources import Source
from tagtide.readers.table import RawTable, Table, select_picks
from tagtide.readers.workbench import column_types, fetch_row, unless_missing
from tagtide.sql import identifier, parquet_scan

_ID_TYPES = {"VARCHAR", "SMALLINT", "INTEGER", "BIGINT"}
_READY_TYPES = {
    "user": _ID_TYPES,
    "resource": _ID_TYPES,
    "tag": {"VARCHAR"},
    "timestamp": {"TIMESTAMP"},
    "title": {"VARCHAR"},
    "text": {"VARCHAR"},
}
_BAD_ID = f"length(cell) > {MAX_ID_LENGTH} or cell is distinct from {unless_missing('cell')} or {is_rounded('cell')}"
_FAULTS = {"user": _BAD_ID, "resource": _BAD_ID, "tag": rf"length(cell) > {MAX_TAG_LENGTH} or cell = '\N'"}


def read_parquet(source: Source) -> list[Table]:
    return [parquet_table(source, source.path, "Parquet")]


def parquet_table(source: Source, path: Path, format_name: str) -> Table:
    header = list(column_types(source.connection, f"from {parquet_scan(path)}"))
    rows = f"select *, file_row_number as row_of_file from {parquet_scan(path)}"
    position = "row_of_file + 1 as line, null::varchar as problem, null::varchar as raw"
    return Table(source, format_name, header, lambda picks: select_picks(picks, header, position, rows), is_typed=True)


def are_ready(tables: list[RawTable]) -> bool:
    """Tell whether all the files can be used as they are."""
    options, names = tables[0].source.options, tables[0].names
    if not all(each.is_plain and each.format.endswith("Parquet") and not each.source.is_unpacked for each in tables):
        return False
    types, *others = (column_types(each.source.connection, f"from {parquet_scan(each.source.path)}") for each in tables)
    return (
        options.time_zone == "UTC"
        and options.tag_separator is None
        and all(other == types for other in others)
        and all(types[name] in _READY_TYPES.get(role, ()) for role, name in names.items())
        # Spark refuses some characters in column names.
        and all(name.isidentifier() for name in names.values())
        and all(_has_only_good_rows(table.source, names, types) for table in tables)
    )


def _has_only_good_rows(source: Source, names: dict[str, str], types: dict[str, str]) -> bool:
    """Ask only what statistics and dictionaries can answer."""
    scan = parquet_scan(source.path)

    def has_rows(condition: str) -> bool:
        return bool(fetch_row(source.connection, f"select exists (from {scan} where {condition})")[0])

    def has_bad_text(role: str, condition: str) -> bool:
        values = f"(select distinct {identifier(names[role])} as cell from {scan})"
        # Aggregating keeps the condition from being pushed down to every row.
        query = f"select bool_or(cell is distinct from trimmed(cell) or {condition}) from {values}"
        return bool(fetch_row(source.connection, query)[0])

    texts = [role for role in _FAULTS if types.get(names.get(role, "")) == "VARCHAR"]
    return (
        has_rows("true")
        and not any(has_rows(f"{identifier(names[role])} is null") for role in ("resource", "tag", "timestamp"))
        and not any(map(has_rows, implausibility(identifier(names["timestamp"])).values()))
        and not any(has_bad_text(role, _FAULTS[role]) for role in texts)
    )
