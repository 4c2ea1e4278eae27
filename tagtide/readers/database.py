"""The DuckDB connection that the readers work in, and text made safe for its SQL."""

import glob
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from tagtide.errors import TagtideError

Connection = duckdb.DuckDBPyConnection

CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "enable_external_file_cache": False,
    "memory_limit": "1GB",
    "threads": 4,
}

# Unicode white space, zero-width spaces and stray byte-order marks.
_PADDING = r"[\s\v\pZ\x{85}\x{200B}\x{FEFF}]+"


def connect() -> Connection:
    """Open a database in memory that ignores the machine's locale and time zone."""
    connection = duckdb.connect(config=CONFIG)
    connection.execute("set Calendar = 'gregorian'; set TimeZone = 'UTC'; set enable_progress_bar = false")
    connection.execute(
        f"create macro trimmed(cell) as nullif(regexp_replace(cell, '^{_PADDING}|{_PADDING}$', '', 'g'), '')"
    )
    return connection


@contextmanager
def workbench(folder: Path) -> Iterator[tuple[Connection, Path]]:
    """Lend a connection and a scratch folder inside `folder`, and remove both afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch, connect() as connection:
        connection.execute(f"set temp_directory = {literal(scratch)}")
        yield connection, Path(scratch)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a damaged or unreadable file by its name."""
    try:
        yield
    except UnicodeError as error:
        raise TagtideError(
            f"{path} is not in the expected text encoding ({error}). "
            "Set `encoding` to the file's own, such as cp1252, latin-1 or utf-16."
        ) from error
    except (OSError, duckdb.Error) as error:
        raise TagtideError(f"Could not read {path}: {str(error).splitlines()[0]}") from error


def fetch_row(connection: Connection, query: str) -> tuple[Any, ...]:
    (row,) = connection.execute(query).fetchall()
    return row


def column_types(connection: Connection, query: str) -> dict[str, str]:
    return {name: type_name for name, type_name, *_ in connection.execute(f"describe {query}").fetchall()}


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def file_literal(path: Path) -> str:
    """Name exactly one file, though DuckDB takes every path for a glob."""
    return literal(glob.escape(str(path.absolute())))


def parquet_scan(path: Path) -> str:
    return f"read_parquet({file_literal(path)}, hive_partitioning = false)"
