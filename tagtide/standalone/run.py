"""One dbt command, from its first connection to its last hook. Each engine adds how it reads and writes files."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dbt_common.exceptions import DbtRuntimeError

from tagtide.errors import TagtideError
from tagtide.publish import publish
from tagtide.publish.summary import summarise
from tagtide.standalone.ending import Node, documented, published_models, why_not_publish
from tagtide.standalone.inputs import Source, read_inputs
from tagtide.standalone.invocation import current_invocation, refuse_password_in_vars
from tagtide.standalone.lasting_tables import Table
from tagtide.standalone.project import check_files, load_settings
from tagtide.standalone.workspace import Workspace


@contextmanager
def plain_errors() -> Iterator[None]:
    """dbt prints a traceback for any exception but its own."""
    try:
        yield
    except (TagtideError, OSError) as error:
        raise DbtRuntimeError(str(error)) from None


class Run(ABC):
    def __init__(self) -> None:
        refuse_password_in_vars()
        self.invocation = current_invocation()
        self.settings = load_settings(self.invocation.project, self.invocation.variables)
        if self.invocation.runs_models:
            check_files(self.settings)
        self.workspace = Workspace(self.invocation, self.settings)
        if self.invocation.command == "test" and not any(self.workspace.inputs.iterdir()):
            raise TagtideError("There is no build to test yet. Use `dbt build`, or first `dbt run` with the same vars.")

    @abstractmethod
    def expose(self, name: str, source: Source) -> None:
        """Makes the table `name` of the source `log`."""

    @abstractmethod
    def carry_over(self, tables: list[Table]) -> list[Table]:
        """Brings these tables from the last build into a new one, and gives those that it found."""

    @abstractmethod
    def complete_warehouse(self, models: list[Node]) -> None:
        """Leaves the models in the work file, ready to be copied."""

    def answer(self, hook: str, request: Any) -> dict[str, Any]:
        """What a hook in standalone/macros is told: a `result`, or an `error` for it to raise."""
        try:
            return {"result": {"start": self.start, "finish": self.finish}[hook](request)}
        except (TagtideError, OSError) as error:
            return {"error": str(error)}
        except KeyboardInterrupt:  # It cannot pass through DuckDB.
            return {"error": "Interrupted."}

    def start(self, lasting_tables: list[Table]) -> list[Table]:
        carried = []
        if self.invocation.is_whole:
            carried = self.carry_over(lasting_tables)
            shutil.rmtree(self.workspace.previous)
        given, seeds = set(self.invocation.variables), self.invocation.project / "seeds"
        for name, source in read_inputs(self.settings, given, seeds, self.workspace.inputs).items():
            self.expose(name, source)
        return carried

    def finish(self, nodes: list[Node]) -> str:
        output = self.settings.output_path
        if reason := why_not_publish(nodes, is_whole=self.invocation.is_whole):
            return f"Nothing was published to {output}: {reason}"
        models = published_models(nodes)
        self.complete_warehouse(models)
        publish(self.workspace.warehouse, output, list(map(documented, models)), self.settings.is_demo)
        return summarise(output)
