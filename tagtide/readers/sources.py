"""The files that a setting names, with zips unpacked, and what their paths say about them."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote
from uuid import uuid4

import duckdb

from tagtide.errors import TagtideError
from tagtide.readers.advice import Doubt
from tagtide.readers.files import files_in, open_bytes
from tagtide.readers.options import ReadOptions
from tagtide.sql import Connection

_PART_NUMBER = re.compile(r"[^/=]+=[^/]*/|(?<![a-z])(part[-_ ]?|data_)\d[^/]*$", re.IGNORECASE)
_LIKELY_ENCODINGS = ["cp1252", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp932", "gb18030", "cp949"]


@dataclass(frozen=True)
class Source:
    """One input file, and the means to read it.

    Messages call it `label`, and rejected rows `name`. The parts of one export share an `export`.
    """

    path: Path
    options: ReadOptions
    connection: Connection
    scratch: Path
    label: str
    name: str
    export: str
    needs_tags: bool = True
    is_unpacked: bool = False

    def scratch_file(self) -> Path:
        return self.scratch / uuid4().hex

    def beside(self, path: Path) -> "Source":
        return replace(self, path=path, label=self.label.removesuffix(self.path.name) + path.name)

    @property
    def partitions(self) -> dict[str, str]:
        """The columns that Hive and Spark keep in the names of folders, as in year=2020/."""
        nearest = re.findall(r"/([^/=]+)=([^/]*)(?=(?:/[^/=]+=[^/]*)*$)", self.path.parent.as_posix())
        return {unquote(name): unquote(value) for name, value in nearest}


def open_sources(paths: list[Path], options: ReadOptions, connection: Connection, scratch: Path) -> Iterator[Source]:
    root = os.path.commonpath([path.parent for path in paths])
    for path in paths:
        name = path.relative_to(root).as_posix()
        export = _PART_NUMBER.sub("", name).rstrip("/-_ ") or "me"
        source = Source(path, options, connection, scratch, str(path), name, export)
        with reading(source):
            members = _unpack(source)
        yield from members or [source]


def _unpack(source: Source) -> list[Source]:
    """Give the files in a zip. A workbook is a zip too, but is read whole."""
    with source.path.open("rb") as file:
        if file.read(4) != b"PK\x03\x04":
            return []
    folder = source.scratch_file()
    with zipfile.ZipFile(source.path) as archive:
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            return []
        if any(member.flag_bits & 1 for member in archive.infolist()):
            raise OSError("the zip is encrypted")
        archive.extractall(folder)
    names = {path: path.relative_to(folder).as_posix() for path in files_in(folder)}
    if not names:
        raise OSError("the zip holds no data")
    return [
        replace(source, path=path, label=f"{source.label}/{name}", name=f"{source.name}/{name}", is_unpacked=True)
        for path, name in names.items()
    ]


@contextmanager
def reading(source: Source) -> Iterator[None]:
    """Report a damaged or unreadable file by its name."""
    try:
        yield
    except UnicodeError as error:
        raise Doubt(
            f"{source.label} is not in the expected text encoding ({error}). "
            "Set `encoding` to the file's own, such as cp1252, latin-1 or utf-16.",
            **_likely_encoding(source),
        ) from error
    except duckdb.OutOfMemoryException as error:
        raise TagtideError(f"Could not read {source.label} in 1 GB of memory. Are some of its cells huge?") from error
    except (OSError, duckdb.Error, zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
        raise TagtideError(f"Could not read {source.label}: {str(error).splitlines()[0]}") from error


def _likely_encoding(source: Source) -> dict[str, str]:
    from charset_normalizer import from_bytes

    with open_bytes(source.path) as file:
        best = from_bytes(file.read(1 << 20) + file.readline(1 << 20), cp_isolation=_LIKELY_ENCODINGS).best()
    return {"encoding": best.encoding.replace("_", "-")} if best and not source.options.encoding else {}
