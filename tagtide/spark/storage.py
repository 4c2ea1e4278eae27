"""The folder that the driver and the executors share, on any file system that Spark can reach."""

from pathlib import Path
from typing import Any

from pyspark.sql import SparkSession


class Storage:
    """Names are relative to `root`."""

    def __init__(self, session: SparkSession, root: str, *, is_local: bool) -> None:
        jvm: Any = session._jvm
        self._path = jvm.org.apache.hadoop.fs.Path
        self._files = self._path(root).getFileSystem(session._jsc.hadoopConfiguration())
        self.root = root
        self.is_local = is_local

    def location(self, name: str) -> str:
        return f"{self.root}/{name}"

    def remove(self, name: str) -> None:
        self._files.delete(self._path(self.location(name)), True)

    def list(self, name: str) -> list[str]:
        folder = self._path(self.location(name))
        entries = self._files.listStatus(folder) if self._files.exists(folder) else []
        return sorted(entry.getPath().getName() for entry in entries)

    def put(self, file: Path, name: str) -> None:
        if self.is_local:
            link = Path(self.location(name))
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(file.absolute())
        else:
            self._files.copyFromLocalFile(self._path(f"file://{file.absolute()}"), self._path(self.location(name)))

    def fetch(self, name: str, spare_folder: Path) -> Path:
        """The folder on this machine, copied to `spare_folder` if need be."""
        if self.is_local:
            return Path(self.location(name))
        self._files.copyToLocalFile(False, self._path(self.location(name)), self._path(f"file://{spare_folder}"), True)
        return spare_folder
