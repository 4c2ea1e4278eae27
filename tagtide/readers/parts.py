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
from tagtide.readers.roles import partition_columns, with_roles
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
    tables = _logs_among(found, is_folder=Path(pattern).expanduser().is_dir())
    passed_over = [table.source.name for table in found if not any(table is kept for kept in tables)]

    has_people = len({table.source.export for table in tables}) > 1
    people = [table.source.export if has_people else "me" for table in tables]
    if options.query and not any(table.format.startswith(DATABASES) for table in tables):
        return _queried(tables, people), passed_over
    parts = []
    for table, person in zip(tables, people, strict=True):
        row_name = f"{table.source.name} row " if len(tables) > 1 else "row "
        with reading(table.source):
            parts.append(
                with_movie_titles(
                    with_roles(table, partition_columns(table), recognise(table.header), person, row_name)
                )
            )
    return parts, passed_over


def joined_parts(parts: list[RawTable]) -> list[RawTable]:
    """Join the parts of each export, so that its dates and lists are judged as a whole."""
    exports: dict[str, list[RawTable]] = {}
    for part in parts:
        types = column_types(part.source.connection, part.query)
        exports.setdefault(repr((part.source.export, part.format, part.names, types)), []).append(part)
    return [replace(same[0], query=" union all ".join(f"({part.query})" for part in same)) for same in exports.values()]


def _logs_among(tables: list[Table], is_folder: bool) -> list[Table]:
    """A zip, folder or workbook may hold other tables too. A file that is named like a log is never left out."""

    def kind(table: Table) -> str:
        return (
            re.sub(r"\d+", "", table.source.name)
            if table.source.name.endswith(table.source.path.name)
            else str(id(table))
        )

    kinds = {
        kind(table) for table in tables if header_score(table.source, [*table.header, *table.source.partitions])[0]
    }
    if not kinds or is_positional(tables[0].source):
        return tables
    return [
        table
        for table in tables
        if kind(table) in kinds or not (is_folder or table.source.is_unpacked or table.format == "workbook")
    ]


def _queried(tables: list[Table], people: list[str]) -> list[RawTable]:
    constants = [partition_columns(table) for table in tables]
    for table, person, columns in zip(tables, people, constants, strict=True):
        if recognise(table.header).is_one_person and "user" not in map(plain, table.header):
            columns["user"] = person
    with reading(tables[0].source):
        result, unparsed = run_query(tables, constants)
        # What is known of the files' source still holds after a query has renamed their columns.
        service = recognise(tables[0].header if recognise(result.header) == Service() else result.header)
        parts = [with_movie_titles(with_roles(result, {}, service, "me", "row "))]
    for table, rows in zip(tables, unparsed, strict=True):
        query = f"""select {literal(table.source.name)} as file, *, null::varchar as raw, null::varchar as "timestamp" from ({rows})"""
        parts.append(RawTable(table.source, "", query, {}, Service()))
    return parts
