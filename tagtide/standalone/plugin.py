"""The dbt-duckdb plugin of the project on its own: it opens the work files, and lets the hooks call Python."""

import json
from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from threadpoolctl import threadpool_limits

from tagtide.sql import Connection, literal, parquet_scan
from tagtide.standalone.ending import Node
from tagtide.standalone.inputs import Source
from tagtide.standalone.lasting_tables import Table, carry_over
from tagtide.standalone.run import Run, plain_errors

# With what Python needs beside it, a build then fits in 4 GB.
DEFAULT_MEMORY_BYTES = 3 * 10**9
# On fewer threads DuckDB grows a group-by's hash table past the cache instead of partitioning it: twice the time.
FEWEST_THREADS = 4


class DuckDBRun(Run):
    connection: Connection

    def expose(self, name: str, source: Source) -> None:
        query = f"""select {source.select_list('"')} from {parquet_scan(*source.files)}"""
        self.connection.execute("create schema if not exists scratch.log")
        self.connection.execute(f"create or replace view scratch.log.{name} as {query}")

    def carry_over(self, tables: list[Table]) -> list[Table]:
        return carry_over(self.connection, self.workspace, self.settings.output_path, tables)

    def complete_warehouse(self, models: list[Node]) -> None:
        self.connection.execute("checkpoint")


class Plugin(BasePlugin):
    run: DuckDBRun | None = None

    @plain_errors()
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        self.run = run = self.run or DuckDBRun()
        creds.path = str(run.workspace.warehouse)
        spill_folder = Path(run.settings.spill_folder or run.workspace.folder).expanduser()
        spill_folder.mkdir(parents=True, exist_ok=True)
        config["temp_directory"] = str(spill_folder / f"spill-{run.workspace.folder.name}")

    def configure_connection(self, conn: Connection) -> None:
        run = self.run
        assert run
        # DuckDB's own defaults follow the machine or container.
        [(threads, memory_bytes)] = conn.execute(
            "select current_setting('threads'), parse_formatted_bytes(current_setting('memory_limit'))"
        ).fetchall()
        default_memory = f"{min(DEFAULT_MEMORY_BYTES, memory_bytes * 3 // 4)}B"
        conn.execute("set memory_limit = ?", [run.settings.memory_limit or default_memory])
        conn.execute("set threads = ?", [max(FEWEST_THREADS, threads)])
        conn.execute("set global TimeZone = 'UTC'")
        conn.execute(f"attach {literal(run.workspace.scratch)} as scratch (storage_version 'latest')")
        # DuckDB already keeps every core busy, and idle BLAS threads spin.
        threadpool_limits(1)

        def tagtide_hook(hook: str, request: str) -> str:
            return json.dumps(run.answer(hook, json.loads(request)))

        run.connection = conn.cursor()
        conn.create_function("tagtide_hook", tagtide_hook, side_effects=True)
