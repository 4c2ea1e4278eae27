"""Reads small logs and gives their rows as plain values."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

import pyarrow.parquet as pq

from tagtide.readers import Log, ReadOptions, read_log


@dataclass
class Result:
    log: Log
    rows: list[dict]
    rejected: list[dict]

    def values(self, *roles):
        """The good rows' cells in the given roles, sorted. Times are ISO text, to the second."""
        cells = [tuple(row.get(role) for role in roles) for row in self.rows]
        return sorted((cell[0] for cell in cells) if len(roles) == 1 else cells, key=repr)

    @property
    def reasons(self):
        return sorted((row["line"], row["reason"]) for row in self.rejected)


def read(path, **options):
    root = next(parent for parent in Path(path).parents if parent.is_dir())
    log = read_log(str(path), ReadOptions(**options), Path(mkdtemp(dir=root)))
    rows = [
        {role: row[name] for role, name in log.columns.items()}
        for file in log.files
        for row in pq.ParquetFile(file).read().to_pylist()
    ]
    for row in rows:
        row["timestamp"] = row["timestamp"].isoformat(" ", "seconds")
    return Result(log, rows, pq.ParquetFile(log.rejected).read().to_pylist())


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read_text(folder, content, name="log.csv", **options):
    return read(write(folder / name, content), **options)
