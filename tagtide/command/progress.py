"""Shows where a build is: a live bar on a terminal, and a line now and then in a log."""

from datetime import timedelta
from typing import Any

from rich import progress
from rich.console import Console

LOG_INTERVAL_SECONDS = 10


class Progress(progress.Progress):
    def __init__(self) -> None:
        console = Console(stderr=True)
        super().__init__(
            progress.TimeElapsedColumn(),
            progress.BarColumn(bar_width=20),
            progress.TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self.summary = ""
        self._stage = "Starting"
        self._running: dict[str, str] = {}
        self._logged_at = 0.0
        self._task = self.add_task(self._stage, total=None)

    def follow(self, event: Any) -> None:
        """Takes each of dbt's events."""
        data = event.data
        match event.info.name:
            case "ConcurrencyLine":
                self._stage = "Reading the log"
            case "LogStartLine":
                self._stage = f"Building {data.index}/{data.total}"
                self._running[data.node_info.node_name] = data.node_info.node_name
                # Publishing is the last step.
                self.update(self._task, completed=data.index, total=data.total + 1)
            case "JinjaLogInfo" if data.node_info.node_name in self._running:  # Which slice it has reached.
                self._running[data.node_info.node_name] = data.msg
            case "JinjaLogInfo":
                self.summary = data.msg.strip()
                return
            case "LogModelResult":
                self._running.pop(data.node_info.node_name, None)
                if not self._running and self._stage.endswith(f" {data.total}/{data.total}"):
                    self._stage = "Publishing"
            case _:
                return
        self._show(f"{self._stage}  {', '.join(self._running.copy().values())}".rstrip())

    def _show(self, line: str) -> None:
        self.update(self._task, description=line)
        elapsed = self.tasks[0].elapsed or 0
        if self.disable and elapsed - self._logged_at >= LOG_INTERVAL_SECONDS:
            self._logged_at = elapsed
            self.console.out(f"[{timedelta(seconds=int(elapsed))}] {line}")
