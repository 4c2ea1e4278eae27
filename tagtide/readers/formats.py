"""Which reader a file needs, told by its content rather than its extension."""

import re
from collections.abc import Callable

from tagtide.errors import TagtideError
from tagtide.readers.databases import read_duckdb, read_sqlite
from tagtide.readers.delimited import read_delimited
from tagtide.readers.files import open_bytes, open_text
from tagtide.readers.hetrec import read_hetrec
from tagtide.readers.json_records import SCRIPT_START, read_json, read_json_lines
from tagtide.readers.movielens import read_tags_dat
from tagtide.readers.netscape import read_netscape
from tagtide.readers.parquet import read_parquet
from tagtide.readers.references import read_bibtex, read_ris, read_web_of_science
from tagtide.readers.sources import Source, reading
from tagtide.readers.stack_exchange import read_posts_xml
from tagtide.readers.table import Table
from tagtide.readers.workbooks import read_workbook

Reader = Callable[[Source], list[Table]]

_HEAD_SIZE = 1 << 20
# How each format starts, and its reader, or its name if it is not read.
_BINARY: dict[bytes, Reader | str] = {
    rb"PAR1": read_parquet,
    rb"SQLite format 3\0": read_sqlite,
    rb".{8}DUCK..\0": read_duckdb,
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": read_workbook,
    rb"\x1f\x8b|BZh\d1AY|\x28\xb5\x2f\xfd": "a compressed file whose name does not end in .gz, .bz2 or .zst",
    rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|.{257}ustar[ \0]": "a 7z, RAR, xz or tar archive",
    rb"ARROW1|\xff{4}|Obj\x01|ORC[\0-\x1f]": "an Arrow, Avro or ORC file",
    rb"RD[AX]\d\n|X\n\0\0|\x80[\x02-\x05]|\x89HDF|<stata_dta>|\$FL2": "data saved by R, Python, Stata or SPSS",
    rb"PGDMP|--\s*(-- )?(PostgreSQL|MySQL|MariaDB|phpMyAdmin)|PRAGMA |BEGIN TRANS|CREATE TABLE ": "a database's dump",
    rb"\0\x01\0\0Standard ": "an Access database",
    rb"%PDF|\x89PNG|\xff\xd8\xff|GIF8": "a PDF or a picture",
}
# Lines that are no table's header.
_PREAMBLE = r"(?>(?:%|\w+:).*\n|[^\n,\t;|]*\n){0,200}?"
_TEXT: dict[str, Reader | str] = {
    r"(?s)<(\?xml|!--|posts\b|row\b|rss\b|feed\b)(?!.*?(?i:<!doctype netscape))": read_posts_xml,
    r"(?is)<(!doctype html|html)(?!.*?(add_date|time_added)=)": "a web page",
    r"(?i)<(!doctype|!--|\?xml|html|meta|title|h1|dl|dt)": read_netscape,
    r'\{[^\n]*\} *\n\s*\S|\{ *"[^\n]*\n\{': read_json_lines,
    r'\[\s*[{\]]|\{\s*["}]': read_json,
    SCRIPT_START: read_json,
    r"\d*::\d+::": read_tags_dat,
    r"(FN\s.*\nVR\s.*\n\s*)?PT[ \xa0]\w+ *\n": read_web_of_science,
    _PREAMBLE + r"TY\s+[-–—]\s": read_ris,
    _PREAMBLE + r" *@\w+ *[{(]": read_bibtex,
    r"PMID- |%0 \w": "a PubMed or EndNote tagged file",
}


def read_tables(source: Source) -> list[Table]:
    with reading(source):
        reader = _choose_reader(source)
        if isinstance(reader, str):
            raise TagtideError(f"{source.label} is {reader}, which is not read. Unpack it, or export it as CSV.")
        return reader(source)


def _choose_reader(source: Source) -> Reader | str:
    path = source.path
    with open_bytes(path) as file:
        start = file.read(512)
    for opening, reader in _BINARY.items():
        if re.match(opening, start, re.DOTALL):
            is_compressed = path.suffix in (".gz", ".bz2", ".zst") and not isinstance(reader, str)
            return "a compressed database, workbook, zip or Parquet file" if is_compressed else reader
    if path.match("user_tagged*.dat*"):
        return read_hetrec
    if path.match("*.xml") or path.match("*.xml.*"):  # XML declares its own encoding.
        return read_posts_xml
    if b"\0\0\0\0" in start:
        return "a binary file of an unknown kind"
    with open_text(path, source.options.encoding) as text:
        head = text.read(_HEAD_SIZE).lstrip()
    if not head:
        raise TagtideError(f"{source.label} is empty.")
    if "\0" in head[:4]:
        raise UnicodeError("it holds zero bytes")
    return next((reader for opening, reader in _TEXT.items() if re.match(opening, head)), read_delimited)
