"""Parquet files, which are used where they lie if they need no repair."""

from pathlib import Path

from tagtide.errors import TagtideError
from tagtide.readers.columns import assign_roles, plain
from tagtide.readers.database import column_types, fetch_row
from tagtide.readers.dates import implausibility
from tagtide.readers.exports import recognise_export
from tagtide.readers.rows import MAX_ID_LENGTH, MAX_TAG_LENGTH, MISSING_USERS
from tagtide.readers.table import RawTable, Source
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


def read_parquet(source: Source) -> RawTable:
    types, names = _columns(source)
    for role, name in names.items():
        if types[name].startswith(("STRUCT", "MAP")):
            raise TagtideError(f"{source.path}: the {role} column {name!r} is nested. Name another in `columns`.")
    # Older writers do not mark their strings as text.
    cells = {name: f"decode({identifier(name)})" if types[name] == "BLOB" else identifier(name) for name in types}
    selected = ", ".join(f'{cells[name]} as "{role}"' for role, name in names.items())
    query = f"""
        select file_row_number + 1 as line, null::varchar as problem, null::varchar as raw, {selected}
        from {parquet_scan(source.path)}
    """
    return recognise_export(RawTable("Parquet", query), types)


def ready_columns(sources: list[Source]) -> dict[str, str] | None:
    """Give the column of each role if all the files can be used as they are, else None."""
    options = sources[0].options
    types, names = _columns(sources[0])
    is_ready = (
        options.time_zone == "UTC"
        and options.tag_separator is None
        and all(types[name] in _READY_TYPES.get(role, ()) for role, name in names.items())
        # Spark refuses some characters in column names.
        and all(name.isidentifier() for name in names.values())
        and ("title" in names or plain(names["resource"]) != "movieid")
        and all(_columns(source)[0] == types and _has_only_good_rows(source, names, types) for source in sources)
    )
    return names if is_ready else None


def is_parquet(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"PAR1"


def _columns(source: Source) -> tuple[dict[str, str], dict[str, str]]:
    """Give each column's type, and each role's column."""
    types = column_types(source.connection, f"from {parquet_scan(source.path)}")
    header = list(types)
    return types, {role: header[index] for role, index in assign_roles(source, header).items()}


def _has_only_good_rows(source: Source, names: dict[str, str], types: dict[str, str]) -> bool:
    """Ask only what statistics and dictionaries can answer."""
    scan = parquet_scan(source.path)

    def has_rows(rows: str, condition: str) -> bool:
        return bool(fetch_row(source.connection, f"select exists (from {rows} where {condition})")[0])

    def has_bad_text(role: str, condition: str) -> bool:
        values = f"(select distinct {identifier(names[role])} as cell from {scan})"
        # Aggregating keeps the condition from being pushed down to every row.
        query = f"select bool_or(cell is distinct from trimmed(cell) or {condition}) from {values}"
        return bool(fetch_row(source.connection, query)[0])

    time = identifier(names["timestamp"])
    faults = {
        "user": f"length(cell) > {MAX_ID_LENGTH} or cell in {MISSING_USERS}",
        "resource": f"length(cell) > {MAX_ID_LENGTH}",
        "tag": f"length(cell) > {MAX_TAG_LENGTH}",
    }
    return (
        has_rows(scan, "true")
        and not any(has_rows(scan, f"{identifier(names[role])} is null") for role in ("resource", "tag", "timestamp"))
        and not any(has_rows(scan, condition) for condition in implausibility(time).values())
        and not any(
            has_bad_text(role, fault) for role, fault in faults.items() if types.get(names.get(role, "")) == "VARCHAR"
        )
    )
