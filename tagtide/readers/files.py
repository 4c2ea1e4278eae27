"""Finding input files and opening them."""

import glob
import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, TextIO

import pyarrow as pa

from tagtide.errors import TagtideError

BLOCK_CHARACTERS = 1 << 21


def find_files(pattern: str, setting: str) -> list[Path]:
    """List the files that a path or glob names. A name that exists is never taken for a glob."""
    path = Path(pattern).expanduser().absolute()
    if path.is_file():
        return [path]
    if path.is_dir():
        raise TagtideError(f"`{setting}` is a folder: {pattern}. Name a file, or a glob such as {path / '*.csv'}")
    root = next(parent for parent in path.parents if parent.is_dir())
    matches = (root / name for name in glob.glob(str(path.relative_to(root)), root_dir=root, recursive=True))
    files = sorted(match for match in matches if match.is_file())
    if not files:
        raise TagtideError(f"No such file: {pattern} (the `{setting}` setting).")
    return files


def file_beside(path: Path, name: str) -> Path | None:
    candidates = (path.with_name(name), path.with_name(f"{name}.gz"))
    return next((candidate for candidate in candidates if candidate.is_file()), None)


def open_bytes(path: Path) -> BinaryIO:
    """Open a file, decompressing it if its extension says so."""
    return io.BufferedReader(pa.input_stream(path))


def open_text(path: Path, encoding: str | None) -> TextIO:
    return io.TextIOWrapper(open_bytes(path), encoding=encoding or "utf-8-sig")


def text_blocks(text: TextIO) -> Iterator[str]:
    """Cut text into blocks of whole lines, each ending in a newline."""
    while block := text.read(BLOCK_CHARACTERS) + text.readline():
        yield block if block.endswith("\n") else block + "\n"
