"""DuckDB, SQLite and PostgreSQL, opened read-only. The `query` runs in the database, and its rows are streamed."""

import signal
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from urllib.parse import quote

import duckdb
import pyarrow as pa

from tagtide.errors import TagtideError
from tagtide.passwords import password_in, without_password
from tagtide.readers.advice import Doubt
from tagtide.readers.columns import header_score
from tagtide.readers.parquet import parquet_table
from tagtide.readers.query import one_select
from tagtide.readers.sources import Source
from tagtide.readers.table import BATCH_ROWS, Table, row_table, write_batches
from tagtide.sql import identifier, literal

DATABASES = ("DuckDB", "SQLite", "PostgreSQL")

_RESERVED = ("main", "memory", "system", "temp")
_COLUMNS = """
    select case when table_schema <> current_schema() then table_schema::text end, table_name::text, column_name::text
    from information_schema.columns
    where table_catalog = current_database() and table_schema not in ('information_schema', 'pg_catalog')
    order by table_schema, table_name, ordinal_position
"""
_SQLITE_COLUMNS = """
    select null, tables.name, columns.name from sqlite_master as tables, pragma_table_info(tables.name) as columns
    where tables.type in ('table', 'view') and tables.name not like 'sqlite%' and tables.sql not like 'create virtual%'
"""


def read_duckdb(source: Source) -> list[Table]:
    with source.connection.cursor() as cursor:
        # Its views may name it, so it keeps its own name if DuckDB allows that.
        name = identifier(stem + "_db" if (stem := source.path.stem).lower() in _RESERVED else stem)
        cursor.execute(f"attach {literal(source.path)} as {name} (type duckdb, read_only); use {name}")
        cursor.execute(f"set TimeZone = {literal(source.options.time_zone)}")
        query = _choose_query(source, lambda: cursor.execute(_COLUMNS).fetchall())
        try:
            one_select(cursor, query)
            table = _streamed(source, "DuckDB", cursor.sql(query).to_arrow_reader(BATCH_ROWS))
        except duckdb.Error as error:
            raise _failure(source, error) from error
        cursor.execute(f"use memory; detach {name}")
    return [table]


def read_sqlite(source: Source) -> list[Table]:
    """A column may mix types, so every cell is read as text."""
    try:
        with closing(sqlite3.connect(f"{source.path.as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("pragma query_only = true")
            connection.set_progress_handler(lambda: False, 100_000)  # Lets Ctrl-C in.
            cursor = connection.execute(_choose_query(source, lambda: connection.execute(_SQLITE_COLUMNS).fetchall()))
            header = [column[0] for column in cursor.description or ()]
            rows = ((line, None, list(map(_text, row))) for line, row in enumerate(cursor, 1))
            return [row_table(source, "SQLite", header, rows)]
    except sqlite3.Error as error:
        raise _failure(source, error) from error


def read_postgres(source: Source, url: str) -> Table:
    from adbc_driver_postgresql import dbapi

    # Escaped anew, since libpq quotes what it cannot parse.
    address, password = without_password(url), password_in(url)
    if password:
        address += f"{'&' if '?' in address else '?'}password={quote(password, safe='')}"
    try:
        with dbapi.connect(address) as connection, connection.cursor() as cursor:
            cursor.execute("set transaction read only")
            query = _choose_query(source, lambda: cursor.execute(_COLUMNS).fetchall())
            # The driver puts it in brackets.
            cursor.execute(query.rstrip("; \t\r\n") + "\n")
            return _streamed(source, "PostgreSQL", cursor.fetch_record_batch())
    except (dbapi.Error, pa.ArrowException, OSError) as error:
        if "canceling statement due to user request" in str(error):  # The driver kept Ctrl-C to itself.
            signal.raise_signal(signal.SIGINT)
        message = str(error).replace(address, source.label).partition("Query was:")[0]
        raise _failure(source, message.rpartition("[libpq] ")[2]) from None


def _choose_query(source: Source, list_columns: Callable[[], list[tuple[str | None, str, str]]]) -> str:
    if source.options.query:
        return source.options.query
    headers: dict[str, list[str]] = {}
    for schema, table, column in list_columns():
        headers.setdefault(identifier(*filter(None, [schema, table])), []).append(column)
    if len(headers) == 1:
        return f"select * from {next(iter(headers))}"
    best = max(headers, key=lambda name: header_score(source, headers[name]), default=None)
    raise Doubt(
        f"{source.label} has {len(headers)} tables: {', '.join(list(headers)[:30]) or 'none'}.\n"
        "Set `query` to SQL that gives resource, tag and timestamp, and optionally user, title and text.",
        **({"query": f"select * from {best}"} if best else {}),
    )


def _streamed(source: Source, format_name: str, batches: pa.RecordBatchReader) -> Table:
    """A join may give two columns one name, which Parquet does not allow."""
    schema = pa.schema(field.with_name(f"cell_{index}") for index, field in enumerate(batches.schema))
    path = write_batches(source, (pa.record_batch(batch.columns, schema=schema) for batch in batches), schema)
    return replace(parquet_table(source, path, format_name), header=batches.schema.names)


def _text(cell: object) -> str | None:
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    return None if cell is None else str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _failure(source: Source, error: object) -> TagtideError:
    return TagtideError(
        f"Could not {'run the `query` on' if source.options.query else 'read'} {source.label}: {error}".strip()
    )
