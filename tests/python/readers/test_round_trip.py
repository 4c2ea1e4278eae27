"""Random logs, written in each format, read back the same."""

import csv
import gzip
import html
import io
import json
from datetime import UTC, datetime
from functools import partial
from xml.sax.saxutils import quoteattr

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from reading import read, write


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M:%S")


def uses(posts):
    return [(resource, tag, seconds) for resource, tags, seconds in posts for tag in tags]


def table(header, rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header.split(), *rows])
    return text.getvalue()


def delimited(folder, posts, **dialect):
    return write(folder / "log.csv", table("resource tag timestamp", uses(posts), **dialect))


def gzipped(folder, posts):
    return write(folder / "log.csv.gz", gzip.compress(delimited(folder, posts).read_bytes()))


def records(posts):
    return [{"id": resource, "tags": tags, "created_at": seconds * 1000} for resource, tags, seconds in posts]


def json_array(folder, posts):
    return write(folder / "log.json", json.dumps(records(posts), indent=1))


def json_lines(folder, posts):
    return write(folder / "log.jsonl", "\n".join(json.dumps(record, ensure_ascii=False) for record in records(posts)))


def parquet(folder, posts):
    pq.write_table(pa.Table.from_pylist(records(posts)), folder / "log.parquet")
    return folder / "log.parquet"


def movielens(folder, posts):
    return write(folder / "tags.dat", "".join("1::{}::{}::{}\n".format(*use) for use in uses(posts)))


def hetrec(folder, posts):
    numbered = list(enumerate(uses(posts)))
    write(folder / "tags.dat", "".join(f"{number}\t{tag}\n" for number, (_, tag, _) in numbered).encode("latin-1"))
    rows = (f"1\t{resource}\t{number}\t{seconds}000\n" for number, (resource, _, seconds) in numbered)
    return write(folder / "user_taggedmovies-timestamps.dat", "".join(rows))


def posts_xml(folder, posts):
    rows = (
        f'<row Id="{resource}" CreationDate="{iso(seconds)}" Tags={quoteattr("<" + "><".join(tags) + ">")}/>'
        for resource, tags, seconds in posts
    )
    return write(folder / "Posts.xml", f"<posts>{''.join(rows)}</posts>")


def netscape(folder, posts):
    links = (
        f'<DT><A HREF="{resource}" ADD_DATE="{seconds}" TAGS="{html.escape(",".join(tags))}">T</A>\n'
        for resource, tags, seconds in posts
    )
    return write(folder / "log.html", "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n" + "".join(links))


def pinboard(folder, posts):
    items = [{"href": href, "description": "", "time": iso(time), "tags": " ".join(tags)} for href, tags, time in posts]
    return write(folder / "log.json", json.dumps(items))


def pocket(folder, posts):
    rows = [(resource, seconds, "|".join(tags)) for resource, tags, seconds in posts]
    return write(folder / "log.csv", table("url time_added tags", rows))


def raindrop(folder, posts):
    rows = [(9, resource, "F", ", ".join(tags), iso(seconds)) for resource, tags, seconds in posts]
    return write(folder / "log.csv", table("id url folder tags created", rows))


# Each writer, and the characters that its format cannot hold in a tag.
FORMATS = {
    "csv": (delimited, ""),
    "quoted semicolons": (partial(delimited, delimiter=";", quoting=csv.QUOTE_ALL), ""),
    "tsv": (partial(delimited, delimiter="\t"), ""),
    "gzip": (gzipped, ""),
    "json": (json_array, ""),
    "json lines": (json_lines, ""),
    "parquet": (parquet, ""),
    "movielens": (movielens, "\n"),
    "hetrec": (hetrec, "\n日Ж🙂"),
    "posts.xml": (posts_xml, "<>"),
    "netscape": (netscape, ","),
    "pinboard": (pinboard, " "),
    "pocket": (pocket, "|"),
    "raindrop": (raindrop, ","),
}
ALPHABET = "aZ0é日Ж🙂 \t\n,;|:\"'\\<>&#{}[]%"


@pytest.mark.parametrize(("writer", "forbidden"), FORMATS.values(), ids=FORMATS)
# Shrinking a failure would take minutes.
@settings(max_examples=8, phases=[Phase.generate], derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_round_trip(tmp_path_factory, writer, forbidden, data):
    tags = st.text(sorted(set(ALPHABET) - set(forbidden)), min_size=1, max_size=8).map(str.strip).filter(bool)
    post = st.tuples(
        st.text("019", min_size=1, max_size=4),
        st.lists(tags, min_size=1, max_size=4),
        st.integers(200_000_000, 1_700_000_000),
    )
    posts = data.draw(st.lists(post, min_size=5, max_size=30))
    result = read(writer(tmp_path_factory.mktemp("log"), posts))
    expected = [(resource, tag, iso(seconds)) for resource, tag, seconds in uses(posts)]
    assert result.values("resource", "tag", "timestamp") == sorted(expected, key=repr)
    assert (result.log.rows_skipped, result.log.rows_rejected) == (0, 0)
