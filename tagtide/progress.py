"""Shows where a build is: one live line on a terminal, and a line now and then in a log."""

import shutil
import sys
import threading
import time
from typing import Any, Self

TERMINAL_INTERVAL_SECONDS = 0.2
LOG_INTERVAL_SECONDS = 10
CLEAR_LINE = "\r\033[K"


class Progress:
    def __init__(self) -> None:
        self.stage = "Starting"
        self.running: dict[str, str] = {}
        self.summary = ""
        self._started = time.monotonic()
        self._stopped = threading.Event()
        self._on_terminal = sys.stderr.isatty()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self) -> Self:
        self._ticker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._ticker.join()
        if self._on_terminal:
            print(CLEAR_LINE, end="", file=sys.stderr, flush=True)

    def follow(self, event: Any) -> None:
        """Takes each of dbt's events."""
        data = event.data
        match event.info.name:
            case "ConcurrencyLine":
                self.stage = "Reading the log"
            case "LogStartLine":
                self.stage = f"Building {data.index}/{data.total}"
                self.running[data.node_info.node_name] = data.node_info.node_name
            case "JinjaLogInfo" if data.node_info.node_name in self.running:  # Which slice it has reached.
                self.running[data.node_info.node_name] = data.msg
            case "JinjaLogInfo":
                self.summary = data.msg.strip()
            case "LogModelResult":
                self.running.pop(data.node_info.node_name, None)
                if not self.running and self.stage.endswith(f" {data.total}/{data.total}"):
                    self.stage = "Publishing"

    def line(self) -> str:
        minutes, seconds = divmod(int(time.monotonic() - self._started), 60)
        return f"[{minutes}:{seconds:02}] {self.stage}  {', '.join(self.running.copy().values())}".rstrip()

    def _tick(self) -> None:
        while not self._stopped.wait(TERMINAL_INTERVAL_SECONDS if self._on_terminal else LOG_INTERVAL_SECONDS):
            if self._on_terminal:
                line = self.line()[: shutil.get_terminal_size().columns - 1]
                print(CLEAR_LINE + line, end="", file=sys.stderr, flush=True)
            else:
                print(self.line(), file=sys.stderr, flush=True)
