"""Decides whether a path may be replaced by a new warehouse."""

import os
import tempfile
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from tagtide.errors import TagtideError
from tagtide.publish.catalog import OLD, holds_data, list_entries, read_warehouse
from tagtide.publish.user_objects import MANIFEST

FORMAT_VERSION = 1


def check_output(output: Path, inputs: list[Path], is_demo: bool) -> None:
    """Refuses, before any work, an output that could not or must not be written."""
    try:
        _check_place(Path(os.path.realpath(output)), inputs)
        if holds_data(output):
            with read_warehouse(output.resolve()) as connection:
                check_replaceable(connection, output, is_demo)
    except OSError as error:
        raise _refusal(output, f"cannot be written ({error.strerror})") from error


def check_replaceable(connection: DuckDBPyConnection, output: Path, is_demo: bool) -> None:
    """Refuses the database attached as OLD unless it is empty or a warehouse of ours."""
    try:
        connection.execute(f"from {OLD}.{MANIFEST} limit 0")
        [(version,)] = connection.execute(f"select max(format_version) from {OLD}.main.build_info").fetchall()
        if version is not None and version > FORMAT_VERSION:
            raise _refusal(output, f"was built by a newer Tagtide (format version {version})")
        was_demo = connection.execute(f"from {OLD}.main.build_info where is_demo").fetchall()
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        if not list_entries(connection, OLD):
            return
        raise _refusal(output, "is a DuckDB database, but not a Tagtide warehouse") from error
    if is_demo and not was_demo:
        raise TagtideError(
            f"{output} was built from your own log, so the demo will not replace it. "
            "Name your log as `input`, or choose another `output`."
        )


def _check_place(output: Path, inputs: list[Path]) -> None:
    if "?" in str(output):
        raise _refusal(output, "has a ? in its path, where DuckDB cannot write")
    if os.path.lexists(output):
        output.stat()  # Raises on a loop of links.
        if not output.is_file():
            raise _refusal(output, "is a folder" if output.is_dir() else "is not a file")
        if any(path.exists() and output.samefile(path) for path in inputs):
            raise _refusal(output, "is an input of this build")
        if not os.access(output, os.W_OK):
            raise _refusal(output, "is write-protected")
    tempfile.TemporaryFile(dir=next(folder for folder in output.parents if folder.exists())).close()


def _refusal(output: Path, reason: str) -> TagtideError:
    return TagtideError(f"{output} {reason}. Choose another `output`.")
