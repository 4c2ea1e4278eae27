"""dbt-spark has no plugins. This adapter extends it with a session of our own, and methods for the macros to call."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from dbt.adapters.base import AdapterPlugin, available
from dbt.adapters.contracts.connection import Connection
from dbt.adapters.spark import SparkAdapter, SparkConnectionManager, SparkCredentials

from tagtide.spark.run import STEPS, SparkRun
from tagtide.spark.steps import Plan, plan_steps
from tagtide.standalone.ending import UNPUBLISHED_FOLDERS
from tagtide.standalone.run import plain_errors

ADAPTER_TYPE = "tagtidespark"

# A process has one Spark, which the first thread to connect starts.
current_run = cache(SparkRun)
starting = Lock()


@dataclass
class Credentials(SparkCredentials):
    @property
    def type(self) -> str:
        return ADAPTER_TYPE


class ConnectionManager(SparkConnectionManager):
    TYPE = ADAPTER_TYPE

    @classmethod
    def open(cls, connection: Connection) -> Connection:
        with starting, plain_errors():
            current_run()
        return super().open(connection)


class TagtideSparkAdapter(SparkAdapter):
    """dbt takes the name of the package under dbt.adapters from this one."""

    ConnectionManager = ConnectionManager

    @available
    def answer(self, hook: str, request: Any) -> dict[str, Any]:
        return current_run().answer(hook, request)

    @available
    def is_published(self, folder: str) -> bool:
        return folder not in UNPUBLISHED_FOLDERS

    @available
    def plan(self, model: str, sql: str) -> Plan:
        current_run().session.sparkContext.setJobDescription(model)
        return plan_steps(sql, f"{STEPS}.{model}")

    @available
    def drop_with_files(self, table: str) -> None:
        current_run().drop(table)

    @available
    def remember_view(self, statement: str) -> None:
        current_run().remember_view(statement)


Plugin = AdapterPlugin(
    adapter=TagtideSparkAdapter,
    credentials=Credentials,
    include_path=str(Path(__file__).with_name("include")),
    dependencies=["spark"],
    project_name="dbt_tagtidespark",
)
