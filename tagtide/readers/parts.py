"""Everything that `input` names, as raw tables."""

import re
from dataclasses import replace
from pathlib import Path

from tagtide.passwords import without_password
from tagtide.readers.columns import header_score, is_positional
from tagtide.readers.databases import DATABASES, read_postgres
from tagtide.readers.files import find_files, is_postgres
from tagtide.readers.formats import read_tables
from tagtide.readers.movielens import with_movie_titles
from tagtide.readers.names import Service, plain, recognise
from tagtide.readers.options import ReadOptions
from tagtide.readers.query import run_query
from tagtide.readers.roles import with_roles
from tagtide.readers.sources import Source, open_sources, reading
from tagtide.readers.table import RawTable, Table
from tagtide.readers.workbench import column_types
from tagtide.sql import Connection, literal


def input_files(pattern: str) -> list[Path]:
    return [] if is_postgres(pattern) else find_files(pattern, "input")


def read_parts(
    pattern: str, options: ReadOptions, connection: Connection, scratch: Path
) -> tuple[list[RawTable], list[str]]:
    """Give a table for each part of the log, and the names of the files and sheets that are no part of it."""
    if is_postgres(pattern):
        source = Source(scratch / "server", options, connection, scratch, without_password(pattern), "PostgreSQL", "")
        with reading(source):
            found = [read_postgres(source, pattern)]
    else:
        sources = open_sources(input_files(pattern), options, connection, scratch)
        found = [table for source in sources for table in read_tables(source)]
    logs, others = _logs_and_others(found, is_folder=not is_postgres(pattern) and Path(pattern).expanduser().is_dir())
    has_people = len({table.source.export for table in logs}) > 1
    tables = [_with_constants(table, table.source.export if has_people else "me") for table in logs]

    files = [table for table in tables if options.query and table.format not in DATABASES]
    parts = _queried(files) if files else []
    for table in tables:
        if table not in files:
            row_name = f"{table.source.name} row " if len(tables) > 1 else "row "
            with reading(table.source):
                parts.append(with_movie_titles(with_roles(table, recognise(table.header), row_name)))
    used = {path for part in parts for path in part.side_files}
    return parts, [table.source.name for table in others if table.source.path not in used]


def joined_parts(parts: list[RawTable]) -> list[RawTable]:
    """Join the parts of each export, so that its dates and lists are judged as a whole."""
    exports: dict[str, list[RawTable]] = {}
    for part in parts:
        types = column_types(part.source.connection, part.query)
        exports.setdefault(repr((part.source.export, part.format, part.names, types)), []).append(part)
    return [replace(same[0], query=" union all ".join(f"({part.query})" for part in same)) for same in exports.values()]


def _logs_and_others(tables: list[Table], is_folder: bool) -> tuple[list[Table], list[Table]]:
    """A zip, folder or workbook may hold other tables too. A file named like a log is never taken for one of those."""
    logs = [table for table in tables if header_score(table.source, [*table.header, *table.source.partitions])[0]]
    if not logs or is_positional(tables[0].source):
        return tables, []
    log_names = {re.sub(r"\d+", "", table.source.name) for table in logs}

    def is_other(table: Table) -> bool:
        is_packed = is_folder or table.source.is_unpacked
        is_stranger = is_packed and re.sub(r"\d+", "", table.source.name) not in log_names
        return table not in logs and (is_stranger or table.format == "workbook" or not table.header)

    return [table for table in tables if not is_other(table)], list(filter(is_other, tables))


def _with_constants(table: Table, person: str) -> Table:
    constants = table.source.partitions | ({"user": person} if recognise(table.header).is_one_person else {})
    own = set(map(plain, table.header))
    return replace(table, constants={name: value for name, value in constants.items() if plain(name) not in own})


def _queried(tables: list[Table]) -> list[RawTable]:
    with reading(tables[0].source):
        result, unparsed = run_query(tables)
        # What is known of the files' source still holds after a query has renamed their columns.
        service = recognise(tables[0].header if recognise(result.header) == Service() else result.header)
        result = replace(result, constants={"user": "me"} if service.is_one_person else {})
        parts = [with_movie_titles(with_roles(result, service, "row "))]
    for table, rows in zip(tables, unparsed, strict=True):
        query = f"""
            select {literal(table.source.name)} as file, *, null::varchar as raw, null::varchar as "timestamp"
            from ({rows})
        """
        parts.append(RawTable(table.source, "", query, {}, Service()))
    return parts
