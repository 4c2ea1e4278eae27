"""The folder in which one output is built."""

from contextlib import ExitStack

from tagtide.folders import empty, locked, short_hash
from tagtide.settings import Settings
from tagtide.standalone.invocation import Invocation


class Workspace:
    """Locked for as long as it lives."""

    def __init__(self, invocation: Invocation, settings: Settings) -> None:
        work, name = invocation.target / "work", short_hash(settings.output_path.resolve())
        # Of the builds that named no output, so that a bare `dbt test` checks the last one.
        latest = work / "latest"
        if not (settings.output or settings.input or invocation.is_whole) and latest.exists():
            name = latest.read_text()
        self.folder = work / name
        self.warehouse = self.folder / "warehouse.duckdb"
        self.scratch = self.folder / "scratch.duckdb"
        self.inputs = self.folder / "inputs"
        # The last build's files, until the tables that outlast a run are taken from them.
        self.previous = self.folder / "previous"

        self._lock = ExitStack()
        self._lock.enter_context(locked(self.folder, settings.output_path, wait=False))
        if invocation.is_whole:
            self._start_afresh()
            if not settings.output:
                latest.write_text(name)
        self.inputs.mkdir(exist_ok=True)

    def _start_afresh(self) -> None:
        """The work file is published as it is, so it must hold no trace of an earlier log."""
        if not self.previous.exists():
            self.previous.mkdir()
            for file in self.folder.glob("*.duckdb*"):
                file.rename(self.previous / file.name)
        empty(self.folder, but=self.previous)
