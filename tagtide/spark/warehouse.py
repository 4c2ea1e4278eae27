"""Gathers Spark's Parquet into the work file that a DuckDB build would have left for publishing."""

import shutil
from glob import escape

import duckdb

from tagtide.errors import TagtideError
from tagtide.publish.catalog import connect, quote_text
from tagtide.spark.storage import Storage
from tagtide.workspace import Workspace


class Warehouse:
    def __init__(self, workspace: Workspace, storage: Storage) -> None:
        self._workspace = workspace
        self._storage = storage
        self._tables: list[tuple[str, str]] = []
        # In the order of their models, so each comes after those that it reads.
        self._definitions: list[str] = []

    def add_table(self, schema: str, name: str) -> None:
        self._tables.append((schema, name))

    def add_definition(self, statement: str) -> None:
        self._definitions.append(statement)

    def assemble(self) -> None:
        fetched = self._workspace.folder / "fetched"
        try:
            with connect() as connection:
                connection.execute(f"""
                    set temp_directory = {quote_text(self._workspace.folder / "spill")};
                    attach {quote_text(self._workspace.warehouse)} as warehouse (storage_version 'v1.4.0');
                    use warehouse
                """)
                for schema, name in self._tables:
                    # Spark numbers its files in the order of the model's rows, which lookups rely on.
                    folder = self._storage.fetch(f"{schema}.db/{name}", fetched)
                    connection.execute(f"create schema if not exists {schema}")
                    connection.execute(
                        f"create table {schema}.{name} as from read_parquet(?, hive_partitioning = false)",
                        [[escape(str(file)) for file in sorted(folder.glob("part-*.parquet"))]],
                    )
                    shutil.rmtree(fetched, ignore_errors=True)
                for statement in self._definitions:
                    connection.execute(statement)
        except duckdb.Error as error:
            raise TagtideError(f"Could not gather Spark's tables, so nothing was published.\n{error}") from error
