"""Posts.xml from a Stack Exchange data dump, streamed."""

from collections.abc import Iterator
from xml.parsers import expat

from tagtide.errors import TagtideError
from tagtide.readers.files import open_bytes
from tagtide.readers.table import RawTable, Source, raw_schema, stage, to_batches

_ATTRIBUTES = {
    "user": "OwnerUserId",
    "resource": "Id",
    "tags": "Tags",
    "timestamp": "CreationDate",
    "title": "Title",
    "text": "Body",
}
_CHUNK_BYTES = 1 << 20


def read_posts_xml(source: Source) -> RawTable:
    schema = raw_schema(_ATTRIBUTES)
    return RawTable("Stack Exchange XML", stage(source, to_batches(_posts(source), schema), schema), time_zone="UTC")


def _posts(source: Source) -> Iterator[tuple[object, ...]]:
    posts: list[tuple[object, ...]] = []
    parser = expat.ParserCreate()

    def start(element: str, attributes: dict[str, str]) -> None:
        if element == "row":
            if "Tags" not in attributes:
                attributes.pop("Body", None)
            posts.append((parser.CurrentLineNumber, None, None, *map(attributes.get, _ATTRIBUTES.values())))
        elif element != "posts":
            raise TagtideError(f"{source.path} has a <{element}> element. The only XML read is a dump's Posts.xml.")

    parser.StartElementHandler = start
    with open_bytes(source.path) as file:
        try:
            while chunk := file.read(_CHUNK_BYTES):
                parser.Parse(chunk)
                yield from posts
                posts.clear()
            parser.Parse(b"", True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise TagtideError(f"{source.path} is damaged or cut short: it is not valid XML ({error}).") from error
    yield from posts
