"""What the Spark side of the macros reaches as `modules.tagtide.spark`."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from unittest.mock import patch

from pyspark.errors import AnalysisException

from python_udfs.spark_plugin import register_kernels
from tagtide.settings import Settings
from tagtide.spark.session import start_session
from tagtide.spark.steps import Plan, plan_steps
from tagtide.spark.storage import Storage
from tagtide.spark.warehouse import Warehouse
from tagtide.workspace import Workspace

STEPS = "steps"
INPUTS = "inputs"
SHUFFLE_PARTITIONS = "spark.sql.shuffle.partitions"
LOG_ROWS_PER_PARTITION = 500_000


class Engine:
    """Spark's catalog lives in memory, so that a build meets no other's tables and needs no metastore."""

    def __init__(self, settings: Settings, workspace: Workspace, *, start_empty: bool) -> None:
        root = str(workspace.folder / "tables")
        if settings.spark_storage:
            output_id = sha256(bytes(settings.output_path.resolve())).hexdigest()[:12]
            root = f"{settings.spark_storage.rstrip('/')}/tagtide-{output_id}"
        self.session = start_session(settings, workspace.folder, root)
        self.storage = Storage(self.session, root, is_local=not settings.spark_storage)
        self.warehouse = Warehouse(workspace, self.storage)
        self._views = workspace.folder / "views.jsonl"
        register_kernels(self.session, workspace.folder)
        if start_empty:
            self.storage.remove("")
        self._restore_catalog()

    def _restore_catalog(self) -> None:
        """A partial run, or `dbt test`, builds on what the last run left."""
        for schema in {STEPS, INPUTS, "log", *(name.removesuffix(".db") for name in self.storage.list(""))}:
            self.session.sql(f"create schema if not exists {schema}")
            for table in self.storage.list(f"{schema}.db"):
                with suppress(AnalysisException):  # A failed model leaves no files.
                    self._declare(schema, table)
        for line in self._views.read_text().splitlines() if self._views.exists() else []:
            with suppress(AnalysisException):
                self.session.sql(json.loads(line))

    def _declare(self, schema: str, table: str) -> None:
        location = self.storage.location(f"{schema}.db/{table}")
        self.session.catalog.createTable(f"{schema}.{table}", location, "parquet", __globPaths__="false")

    def drop(self, name: str) -> None:
        self.session.sql(f"drop table if exists {name}")
        self.storage.remove(name.replace(".", ".db/"))

    def load(self, table: str, files: list[Path]) -> str:
        """Makes a table of Parquet files. They are renamed, as Spark reads globs into names and skips some."""
        self.drop(f"{INPUTS}.{table}")
        for number, file in enumerate(files):
            self.storage.put(file, f"{INPUTS}.db/{table}/{number}.parquet")
        self._declare(INPUTS, table)
        return f"{INPUTS}.{table}"

    def size_shuffles(self) -> None:
        """Spark's fixed 200 partitions are too many for a small log and too few for a large one."""
        context = self.session.sparkContext
        if not context.getConf().contains(SHUFFLE_PARTITIONS):
            partitions = self.session.table("log.taggings").count() // LOG_ROWS_PER_PARTITION
            self.session.conf.set(SHUFFLE_PARTITIONS, max(partitions, context.defaultParallelism))

    def remember_view(self, statement: str) -> None:
        with self._views.open("a") as views:
            views.write(json.dumps(statement) + "\n")

    @staticmethod
    def plan(model: str, sql: str) -> Plan:
        return plan_steps(sql, f"{STEPS}.{model}")

    @staticmethod
    def in_duckdb_dialect(adapter: Any, render: Callable[[str], str], raw_code: str) -> str:
        """Renders a model with the default version of each dispatched macro. `adapter` is that model's own."""
        with patch.object(adapter, "_get_adapter_macro_prefixes", lambda: ["default"]):
            return render(raw_code)
