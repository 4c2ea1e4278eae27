"""Finding input files and opening them."""

import glob
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, TextIO

import pyarrow as pa

from tagtide.errors import TagtideError
from tagtide.passwords import is_url, without_password

BLOCK_CHARACTERS = 1 << 21
MAX_LINE_BYTES = 16_000_000
TOO_LONG = f"a line or cell is longer than the limit of {MAX_LINE_BYTES // 10**6} MB"

# What lies beside the parts of a log: _SUCCESS, checksums, Office's lock files, notes, pictures, warehouses.
_NO_DATA = re.compile(r"(?i)(^|/)([._]|~\$|readme|licen[cs]e)|\.(md|pdf|png|jpe?g|gif|webp|mp4|duckdb|wal)$")
_TABLE_FORMATS = {"_delta_log/*": "Delta", ".hoodie/*": "Hudi", "metadata/*.metadata.json": "Iceberg"}


def is_postgres(text: str) -> bool:
    return text.startswith(("postgresql://", "postgres://"))


def find_files(pattern: str, setting: str) -> list[Path]:
    """List the files that a path, folder or glob names. A name that exists is never taken for a glob."""
    if is_url(pattern):
        raise TagtideError(
            f"No such file: {without_password(pattern)} (the `{setting}` setting). "
            "The only address that is read is postgresql://USER@HOST/DATABASE, as the `input`."
        )
    path = Path(pattern).expanduser().absolute()
    if path.is_file():
        return [path]
    if path.is_dir():
        files = files_in(path)
    else:
        root = next(parent for parent in path.parents if parent.is_dir())
        matches = (root / name for name in glob.glob(str(path.relative_to(root)), root_dir=root, recursive=True))
        files = sorted(match for match in matches if match.is_file() and match.name != "_SUCCESS")
    if not files:
        problem = "No data in the folder" if path.is_dir() else "No such file:"
        raise TagtideError(f"{problem} {without_password(pattern)} (the `{setting}` setting).")
    return files


def files_in(folder: Path) -> list[Path]:
    for marker, name in _TABLE_FORMATS.items():
        if any(folder.glob(marker)):  # Its files also hold the rows that were deleted.
            raise TagtideError(f"{folder} is a {name} table, which is not read. Export it as Parquet.")
    paths = (path for path in folder.rglob("*") if not _NO_DATA.search(path.relative_to(folder).as_posix()))
    return sorted(path for path in paths if path.is_file() and path.stat().st_size)


def file_beside(path: Path, name: str) -> Path | None:
    candidates = (path.with_name(name), path.with_name(f"{name}.gz"))
    return next((candidate for candidate in candidates if candidate.is_file()), None)


class _ShortLines(io.RawIOBase):
    """A file that fails at an overlong line, before any parser holds it in memory."""

    def __init__(self, path: Path, line_ends: bytes) -> None:
        self._file, self._line_ends, self._length = pa.input_stream(path), line_ends, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._file.read(min(len(buffer), 1 << 16))
        end = max(map(data.rfind, self._line_ends))
        self._length = len(data) - end if end >= 0 else self._length + len(data)
        if self._length > MAX_LINE_BYTES:
            raise OSError(TOO_LONG)
        buffer[: len(data)] = data
        return len(data)


def open_bytes(path: Path, line_ends: bytes = b"\r\n") -> BinaryIO:
    """Open a file, decompressing it if its extension says so."""
    return io.BufferedReader(_ShortLines(path, line_ends))


def open_text(path: Path, encoding: str | None, line_ends: bytes = b"\r\n", newline: str | None = None) -> TextIO:
    return io.TextIOWrapper(open_bytes(path, line_ends), encoding=encoding or "utf-8-sig", newline=newline)


def text_blocks(text: TextIO) -> Iterator[str]:
    """Cut text into blocks of whole lines, each with its line end."""
    while block := text.read(BLOCK_CHARACTERS) + text.readline():
        yield block if block.endswith(("\n", "\r")) else block + "\n"
