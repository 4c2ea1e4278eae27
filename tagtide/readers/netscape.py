"""Netscape bookmark files, as Delicious, Firefox, Shaarli and linkding write them."""

from collections.abc import Iterator
from html.parser import HTMLParser
from typing import Any

from tagtide.readers.files import open_text, text_blocks
from tagtide.readers.table import RawTable, Source, raw_schema, stage, to_batches


def read_netscape(source: Source) -> RawTable:
    schema = raw_schema(["resource", "tags", "timestamp", "title"])
    query = stage(source, to_batches(_bookmarks(source), schema), schema)
    return RawTable("Netscape bookmarks", query, tag_separator=",", is_one_person=True)


def _bookmarks(source: Source) -> Iterator[list[Any]]:
    parser = _BookmarkParser()
    with open_text(source.path, source.options.encoding) as text:
        for block in text_blocks(text):
            parser.feed(block)
            # The last bookmark's title may go on in the next block.
            yield from parser.bookmarks[:-1]
            del parser.bookmarks[:-1]
    parser.close()
    yield from parser.bookmarks


class _BookmarkParser(HTMLParser):
    # Exports leave notes unescaped, so a <script> or <title> in one must not hide the bookmarks after it.
    CDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]
    RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.bookmarks: list[list[Any]] = []
        self._in_title = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            link = dict(attrs)
            added = link.get("add_date") or link.get("time_added")
            self.bookmarks.append([self.getpos()[0], None, None, link.get("href"), link.get("tags"), added, ""])
        if tag in ("a", "dt", "dd"):
            self._in_title = tag == "a"

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._in_title = False

    def handle_data(self, data: str) -> None:
        if self._in_title:
            self.bookmarks[-1][-1] += data
