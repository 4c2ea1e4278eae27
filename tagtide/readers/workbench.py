"""The small DuckDB database that the readers work in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tagtide.readers.names import MISSING
from tagtide.sql import Connection, connect, literal

# Unicode white space, zero-width spaces and stray byte-order marks.
_PADDING = r"[\s\v\pZ\x{85}\x{200B}\x{FEFF}]+"
# Most cells are spared the regular expression.
_TRIMMED = f"""case
    when unicode(cell) between 33 and 126 and unicode(right(cell, 1)) between 33 and 126 then cell
    else nullif(regexp_replace(cell, '^{_PADDING}|{_PADDING}$', '', 'g'), '')
end"""


def reader_connection() -> Connection:
    """Open a small database that ignores the machine's locale and time zone."""
    connection = connect(enable_external_file_cache=False, memory_limit="1GB", threads=4)
    connection.execute("set Calendar = 'gregorian'; set TimeZone = 'UTC'")
    connection.execute(f"create macro trimmed(cell) as {_TRIMMED}")
    return connection


@contextmanager
def workbench(folder: Path) -> Iterator[tuple[Connection, Path]]:
    """Lend a connection and a scratch folder inside `folder`, and remove both afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch, reader_connection() as connection:
        connection.execute(f"set temp_directory = {literal(scratch)}")
        yield connection, Path(scratch)


def fetch_row(connection: Connection, query: str) -> tuple[Any, ...]:
    (row,) = connection.execute(query).fetchall()
    return row


def column_types(connection: Connection, query: str) -> dict[str, str]:
    return {name: type_name for name, type_name, *_ in connection.execute(f"describe {query}").fetchall()}


def sql_list(values: list[str]) -> str:
    return ", ".join(map(literal, values))


def unless_missing(cell: str) -> str:
    return f"if(list_contains([{sql_list(MISSING)}], {cell}), null, {cell})"
