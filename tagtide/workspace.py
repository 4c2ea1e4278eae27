"""The folder in which one output is built."""

import shutil
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from tagtide.errors import TagtideError
from tagtide.settings import Settings


class Workspace:
    """Locked until the process ends, however it ends."""

    def __init__(self, target: Path, settings: Settings, *, start_empty: bool) -> None:
        # Builds that name no output share a folder, so that a bare `dbt test` checks the latest of them.
        name = sha256(bytes(settings.output_path.resolve())).hexdigest()[:12] if settings.output else "default"
        self.folder = (target / "work" / name).absolute()
        self.warehouse = self.folder / "warehouse.duckdb"
        self.scratch = self.folder / "scratch.duckdb"
        self.inputs = self.folder / "inputs"

        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self.folder.with_suffix(".lock"), blocking=False, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise TagtideError(f"Another build is running in {self.folder}. Wait for it to end.") from None
        if start_empty:
            # The work file is published as it is, so it must hold no trace of an earlier log.
            shutil.rmtree(self.folder)
        self.inputs.mkdir(parents=True, exist_ok=True)
