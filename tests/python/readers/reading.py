"""Reads small logs and gives their rows as plain values."""

import shlex
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape
from zipfile import ZipFile

import pyarrow.parquet as pq
import pytest

from tagtide.command.build import parse_setting
from tagtide.command.cli import make_parser
from tagtide.errors import TagtideError
from tagtide.readers import Log, ReadOptions, read_log
from tagtide.standalone.inputs import read_or_advise
from tagtide.standalone.project import PROJECT, load_settings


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
    with TemporaryDirectory() as folder:
        log = read_log(str(path), ReadOptions(**options), Path(folder))
        rows = [
            {role: row[name] for role, name in log.columns.items()}
            for file in log.files
            for row in pq.ParquetFile(file).read().to_pylist()
        ]
        rejected = pq.ParquetFile(log.rejected).read().to_pylist()
    for row in rows:
        row["timestamp"] = row["timestamp"].isoformat(" ", "seconds")
    return Result(log, rows, rejected)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read_text(folder, content, name="log.csv", **options):
    return read(write(folder / name, content), **options)


def read_as_advised(path, stop, **options):
    """Checks that the log stops with a message, and reads it by the arguments of that message's last line."""
    settings = load_settings(PROJECT, {"input": str(path), **options})
    with TemporaryDirectory() as folder, pytest.raises(TagtideError, match=f"(?s){stop}") as stopped:
        read_or_advise(str(path), settings, set(options), Path(folder))
    start, *arguments = shlex.split(str(stopped.value).partition("\nTry: ")[2])
    command = make_parser().parse_args(arguments)
    assert (start, command.command, command.log) == ("tagtide", "build", str(path))
    return read(path, **{name: parse_setting(name, text) for name, text in command.set})


def write_workbook(path, **sheets):
    """The least that Excel opens. Text is inline, and a datetime is a day count in a date's style."""

    def cell(value):
        if isinstance(value, datetime):
            return f'<c s="1"><v>{(value - datetime(1899, 12, 30)) / timedelta(days=1)}</v></c>'
        if isinstance(value, int | float):
            return f"<c><v>{value}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(value or "")}</t></is></c>'

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = "".join(f'<Relationship Id="{name}" Type="{kind}/worksheet" Target="{name}.xml"/>' for name in sheets)
    names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    with ZipFile(path, "w") as book:
        book.writestr("[Content_Types].xml", "<Types/>")
        root = f'<Relationship Id="book" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
        book.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>')
        book.writestr(
            "xl/styles.xml", '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>'
        )
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(f"xl/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
    return path
