"""The DuckDB connection that the readers work in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from tagtide.errors import TagtideError
from tagtide.sql import Connection, connect, literal

# Unicode white space, zero-width spaces and stray byte-order marks.
_PADDING = r"[\s\v\pZ\x{85}\x{200B}\x{FEFF}]+"


def reader_connection() -> Connection:
    """Open a small database that ignores the machine's locale and time zone."""
    connection = connect(enable_external_file_cache=False, memory_limit="1GB", threads=4)
    connection.execute("set Calendar = 'gregorian'; set TimeZone = 'UTC'")
    connection.execute(
        f"create macro trimmed(cell) as nullif(regexp_replace(cell, '^{_PADDING}|{_PADDING}$', '', 'g'), '')"
    )
    return connection


@contextmanager
def workbench(folder: Path) -> Iterator[tuple[Connection, Path]]:
    """Lend a connection and a scratch folder inside `folder`, and remove both afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch, reader_connection() as connection:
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
