"""Posts.xml from a Stack Exchange data dump, streamed."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from tagtide.errors import TagtideError
from tagtide.readers.files import open_bytes
from tagtide.readers.sources import Source
from tagtide.readers.table import Picks, Table, stage_rows

_HEADER = [
    *("Id", "PostTypeId", "ParentId", "OwnerUserId", "CreationDate", "ClosedDate", "DeletionDate"),
    *("Score", "ViewCount", "AnswerCount", "Title", "Body", "Tags"),
]
_CHUNK_BYTES = 1 << 20
# Characters that XML forbids, and that dumps have.
_CONTROLS = bytes(set(range(1, 32)) - set(b"\t\n\r"))
_FORBIDDEN = re.compile(
    rb"&#(?:x0*(?i:[0-8BCEF]|1[0-9A-F]|FFF[EF]|D[89A-F][0-9A-F]{2})|0*(?:[0-8]|1[124-9]|2\d|3[01]));"
)


def read_posts_xml(source: Source) -> list[Table]:
    def pick(picks: Picks) -> str:
        return stage_rows(source, _posts(source, [_HEADER[index] for index in picks.values()]), picks)

    return [Table(source, "XML", _HEADER, pick)]


def _posts(source: Source, names: list[str]) -> Iterator[tuple[object, ...]]:
    posts: list[tuple[object, ...]] = []
    parser = expat.ParserCreate()

    def start(element: str, attributes: dict[str, str]) -> None:
        if element == "row":
            if "Tags" not in attributes:  # An answer's body is of no use, and is half of a dump.
                attributes.pop("Body", None)
            posts.append((parser.CurrentLineNumber, None, None, *map(attributes.get, names)))
        elif element != "posts":
            raise TagtideError(
                f"{source.label} is XML with a <{element}> element, which is not read. "
                "The only XML read is a Stack Exchange dump's Posts.xml."
            )

    parser.StartElementHandler = start
    with open_bytes(source.path, line_ends=b">") as file:
        try:
            while chunk := file.read(_CHUNK_BYTES) + file.readline(_CHUNK_BYTES):
                is_utf16 = b"\0" in chunk[:100]
                parser.Parse(chunk if is_utf16 else _FORBIDDEN.sub(b" ", chunk).translate(None, _CONTROLS))
                yield from posts
                posts.clear()
            parser.Parse(b"", True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise TagtideError(f"{source.label} is damaged or cut short: it is not valid XML ({error}).") from error
    yield from posts
