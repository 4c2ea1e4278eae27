"""Which reader a file needs, told by its content rather than its extension."""

import re
from collections.abc import Callable

from tagtide.errors import TagtideError
from tagtide.readers.delimited import read_delimited
from tagtide.readers.files import open_bytes, open_text
from tagtide.readers.hetrec import read_hetrec
from tagtide.readers.json_records import read_json, read_json_lines
from tagtide.readers.movielens import read_tags_dat, with_movie_titles
from tagtide.readers.netscape import read_netscape
from tagtide.readers.parquet import is_parquet, read_parquet
from tagtide.readers.stack_exchange import read_posts_xml
from tagtide.readers.table import RawTable, Source

Reader = Callable[[Source], RawTable]

_HEAD_SIZE = 1 << 20
_ARCHIVES = (b"PK\x03\x04", b"7z\xbc\xaf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
_OPENINGS: dict[str, Reader] = {
    r"(?s)<(\?xml|!--|posts\b|row\b)(?!.*?(?i:<!doctype netscape))": read_posts_xml,
    r"(?i)<(!doctype|!--|\?xml|html|meta|title|h1|dl|dt)": read_netscape,
    r'\{[^\n]*\} *(\n|$)|\{ *"[^\n]*\n\{': read_json_lines,
    r'\[\s*[{\]]|\{\s*"': read_json,
    r"\d*::\d+::": read_tags_dat,
}


def read_table(source: Source) -> RawTable:
    table = _choose_reader(source)(source)
    return with_movie_titles(source, table) if table.format.startswith("MovieLens") and source.needs_tags else table


def _choose_reader(source: Source) -> Reader:
    path = source.path
    if is_parquet(path):
        return read_parquet
    if path.match("user_tagged*.dat*"):
        return read_hetrec
    if path.match("*.xml") or path.match("*.xml.*"):  # XML declares its own encoding.
        return read_posts_xml
    with open_bytes(path) as file:
        if file.read(4).startswith(_ARCHIVES):
            raise TagtideError(f"{path} is an archive or a spreadsheet. Unpack it, or save it as CSV.")
    with open_text(path, source.options.encoding) as text:
        head = text.read(_HEAD_SIZE).lstrip()
    if not head:
        raise TagtideError(f"{path} is empty.")
    if "\0" in head[:4]:
        raise UnicodeError("it holds zero bytes")
    return next((reader for opening, reader in _OPENINGS.items() if re.match(opening, head)), read_delimited)
