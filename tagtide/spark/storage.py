"""The folder that the driver and the executors share, on any file system that Spark can reach."""

from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from pyspark.sql import SparkSession

from tagtide.folders import let_others_pass, short_hash
from tagtide.settings import Settings


def storage_root(settings: Settings, folder: Path) -> str:
    """A URL, since Hadoop looks for a bare path on its default file system, which may not be this one."""
    if settings.spark_storage:
        return f"{settings.spark_storage.rstrip('/')}/tagtide-{short_hash(settings.output_path.resolve())}"
    tables = folder / "tables"
    if not settings.is_on_cluster:
        return f"file://{tables}"
    # Executors may run as any user. They get a folder that all can write, but only those told its name can find.
    tables.mkdir(exist_ok=True)
    shared = next(tables.glob("shared-*"), None) or Path(mkdtemp(prefix="shared-", dir=tables))
    shared.chmod(0o777)
    let_others_pass(tables, folder)
    return f"file://{shared}"


class Storage:
    """Names are relative to `root`."""

    def __init__(self, session: SparkSession, root: str, settings: Settings) -> None:
        # pyspark has no other way to Hadoop's file systems.
        jvm: Any = session._jvm
        self._path = jvm.org.apache.hadoop.fs.Path
        self._files = self._path(root).getFileSystem(session._jsc.hadoopConfiguration())
        self._root = root
        self._local_root = None if settings.spark_storage else Path(root.removeprefix("file://"))
        self._is_on_cluster = settings.is_on_cluster

    def location(self, name: str) -> str:
        return f"{self._root}/{name}"

    def remove(self, name: str) -> None:
        self._files.delete(self._path(self.location(name)), True)

    def clear(self) -> None:
        for name in self.list(""):
            self.remove(name)

    def list(self, name: str) -> list[str]:
        folder = self._path(self.location(name))
        entries = self._files.listStatus(folder) if self._files.exists(folder) else []
        return sorted(entry.getPath().getName() for entry in entries)

    def put(self, file: Path, name: str) -> None:
        if self._local_root and not self._is_on_cluster:
            (self._local_root / name).parent.mkdir(parents=True, exist_ok=True)
            (self._local_root / name).symlink_to(file.absolute())
        else:
            self._files.copyFromLocalFile(self._path(f"file://{file.absolute()}"), self._path(self.location(name)))

    def fetch(self, name: str, spare_folder: Path) -> Path:
        """The folder on this machine, copied to `spare_folder` if need be."""
        if self._local_root:
            return self._local_root / name
        self._files.copyToLocalFile(False, self._path(self.location(name)), self._path(f"file://{spare_folder}"), True)
        return spare_folder
