"""The dbt-duckdb plugin: opens the work files and registers the kernels."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import pyarrow as pa
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection
from duckdb.func import FunctionNullHandling, PythonUDFType
from threadpoolctl import threadpool_limits

from python_udfs import all_kernels
from python_udfs.kernel import Kernel
from tagtide.dbt_bridge import open_build

DEFAULT_MEMORY_BYTES = 4 * 10**9
# On fewer threads DuckDB grows a group-by's hash table past the cache instead of partitioning it: twice the time.
FEWEST_THREADS = 4


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        build = open_build()
        creds.path = str(build.workspace.warehouse)
        spill_folder = Path(build.settings.spill_folder or build.workspace.folder).expanduser()
        spill_folder.mkdir(parents=True, exist_ok=True)
        config["temp_directory"] = str(spill_folder / f"spill-{build.workspace.folder.name}")

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        build = open_build()
        # DuckDB's own defaults follow the machine or container.
        [(threads, memory_bytes)] = conn.execute(
            "select current_setting('threads'), parse_formatted_bytes(current_setting('memory_limit'))"
        ).fetchall()
        default_memory = f"{min(DEFAULT_MEMORY_BYTES, memory_bytes * 3 // 4)}B"
        conn.execute("set memory_limit = ?", [build.settings.memory_limit or default_memory])
        conn.execute("set threads = ?", [max(FEWEST_THREADS, threads)])
        conn.execute("set global TimeZone = 'UTC'")
        scratch = str(build.workspace.scratch).replace("'", "''")
        conn.execute(f"attach '{scratch}' as scratch (storage_version 'latest')")
        for kernel in all_kernels():
            register(conn, kernel)
        # DuckDB already keeps every core busy, and idle BLAS threads spin.
        threadpool_limits(1)


def register(conn: DuckDBPyConnection, kernel: Kernel) -> None:
    fields = [(str(place), type_) for place, type_ in enumerate([*kernel.arguments, kernel.returns])]
    *arguments, returns = conn.from_arrow(pa.schema(fields).empty_table()).types
    conn.create_function(
        kernel.name,
        unchunked(kernel.function),
        list(arguments),
        returns,
        type=PythonUDFType.ARROW,
        null_handling=FunctionNullHandling.SPECIAL,
    )


def unchunked(function: Callable[..., pa.Array]) -> Callable[..., pa.Array]:
    @wraps(function)
    def call(*columns: pa.ChunkedArray) -> pa.Array:
        return function(*(column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in columns))

    return call
