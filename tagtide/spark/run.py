"""A dbt command on Spark."""

import json
from contextlib import suppress

from pyspark.errors import AnalysisException

from tagtide.spark.kernels import register_kernels
from tagtide.spark.session import start_session
from tagtide.spark.storage import Storage, storage_root
from tagtide.spark.warehouse import assemble
from tagtide.standalone.ending import Node
from tagtide.standalone.inputs import Source
from tagtide.standalone.lasting_tables import Table
from tagtide.standalone.run import Run

STEPS = "steps"
INPUTS = "inputs"
SHUFFLE_PARTITIONS = "spark.sql.shuffle.partitions"
LOG_ROWS_PER_PARTITION = 500_000


class SparkRun(Run):
    """Spark's catalog lives in memory, so that a build meets no other's tables and needs no metastore."""

    def __init__(self) -> None:
        super().__init__()
        folder = self.workspace.folder
        root = storage_root(self.settings, folder)
        self.session = start_session(self.settings, folder, root)
        self.storage = Storage(self.session, root, self.settings)
        self._views = folder / "views.jsonl"
        register_kernels(self.session, folder)
        if self.invocation.is_whole:
            self.storage.clear()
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

    def remember_view(self, statement: str) -> None:
        with self._views.open("a") as views:
            views.write(json.dumps(statement) + "\n")

    def expose(self, name: str, source: Source) -> None:
        """The files are renamed, as Spark reads globs into names and skips some."""
        self.drop(f"{INPUTS}.{name}")
        for number, file in enumerate(source.files):
            self.storage.put(file, f"{INPUTS}.db/{name}/{number}.parquet")
        self._declare(INPUTS, name)
        view = f"create or replace view log.{name} as select {source.select_list('`')} from {INPUTS}.{name}"
        self.session.sql(view)
        self.remember_view(view)
        if name == "taggings":
            self._size_shuffles()

    def _size_shuffles(self) -> None:
        """Spark's fixed 200 partitions are too many for a small log and too few for a large one."""
        context = self.session.sparkContext
        if not context.getConf().contains(SHUFFLE_PARTITIONS):
            partitions = self.session.table("log.taggings").count() // LOG_ROWS_PER_PARTITION
            self.session.conf.set(SHUFFLE_PARTITIONS, max(partitions, context.defaultParallelism))

    def carry_over(self, tables: list[Table]) -> list[Table]:
        return []

    def complete_warehouse(self, models: list[Node]) -> None:
        assemble(models, self.invocation, self.workspace, self.storage)
