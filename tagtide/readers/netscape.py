"""Netscape bookmark files, as Delicious, Firefox, Shaarli and linkding write them."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import Any, TextIO

from tagtide.readers.files import open_text
from tagtide.readers.sources import Source
from tagtide.readers.table import Table, sql_table, stage_rows

_ENTRY_START = re.compile(r"\s*<(dt|li)>", re.IGNORECASE)
# Exports leave addresses unescaped, and the parser would read `&region=` as `®ion=`.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
# They leave the quotes in a tag unescaped too.
_TAGS = re.compile(r"""(\stags=")(.*?)(?="(\s+[\w-]+=|\s*/?>))""", re.IGNORECASE)
_HEADER = ["href", "tags", "add_date", "private", "title"]


def read_netscape(source: Source) -> list[Table]:
    with open_text(source.path, source.options.encoding) as text:
        bookmarks = (bookmark for entry in _entries(text) for bookmark in _EntryParser(*entry).bookmarks)
        return [sql_table(source, "bookmarks", stage_rows(source, bookmarks, _HEADER), _HEADER)]


def _entries(text: TextIO) -> Iterator[tuple[int, str]]:
    """Give each entry with its first line, so that raw markup in one's note cannot swallow the next."""
    start, lines = 1, list[str]()
    for line in text:
        if _ENTRY_START.match(line):
            yield start, "".join(lines)
            start, lines = start + len(lines), []
        lines.append(line)
    yield start, "".join(lines)


class _EntryParser(HTMLParser):
    def __init__(self, first_line: int, markup: str) -> None:
        super().__init__()
        self.bookmarks: list[list[Any]] = []
        self._first_line = first_line
        self._in_title = False
        markup = _TAGS.sub(lambda tags: tags[1] + tags[2].replace('"', "&quot;"), markup)
        # The parser raises on a `<![` that opens no marked section.
        self.feed(_BARE_AMPERSAND.sub("&amp;", markup).replace("<![", "&lt;!["))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            link = dict(attrs)
            line = self._first_line + self.getpos()[0] - 1
            added = link.get("add_date") or link.get("time_added")
            self.bookmarks.append(
                [line, None, None, link.get("href"), link.get("tags"), added, link.get("private"), ""]
            )
        if tag in ("a", "dt", "dd"):
            self._in_title = tag == "a"

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._in_title = False

    def handle_data(self, data: str) -> None:
        if self._in_title:
            self.bookmarks[-1][-1] += data
