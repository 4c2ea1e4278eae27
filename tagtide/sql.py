"""Tagtide's own DuckDB connections, and text made safe for their SQL."""

import glob
from pathlib import Path
from typing import Any

import duckdb

Connection = duckdb.DuckDBPyConnection


def connect(**config: Any) -> Connection:
    """A database in memory, which never downloads an extension or draws a progress bar."""
    connection = duckdb.connect(config={"autoinstall_known_extensions": False, **config})
    return connection.execute("set enable_progress_bar = false")


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def identifier(*parts: str) -> str:
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def file_literal(path: Path) -> str:
    """Names exactly one file, though DuckDB takes every path for a glob."""
    return literal(glob.escape(str(path.absolute())))


def parquet_scan(*paths: Path) -> str:
    return f"read_parquet([{', '.join(map(file_literal, paths))}], hive_partitioning = false)"
