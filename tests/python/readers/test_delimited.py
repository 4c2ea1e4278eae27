import csv
import gzip
from collections import Counter
from itertools import product
from random import Random

import pyarrow as pa
import pytest
from reading import read, read_as_advised, read_text, write

from tagtide.errors import TagtideError
from tagtide.readers import files

HEADER = "user,resource,tag,timestamp\n"
PLAIN = HEADER + 'ann,007,café,2020-03-04\nbob,7,"a, ""b"" | c",2020-03-05\n'
ROWS = [("ann", "007", "café", "2020-03-04 00:00:00"), ("bob", "7", 'a, "b" | c', "2020-03-05 00:00:00")]
ROLES = ("user", "resource", "tag", "timestamp")


def delimited_by(mark):
    return PLAIN.replace(",", mark).replace(f"a{mark} ", "a, ")


VARIATIONS = {
    "plain": PLAIN,
    "semicolons": delimited_by(";"),
    "tabs": delimited_by("\t"),
    "bars": delimited_by("|"),
    "byte-order mark": "\ufeff" + PLAIN,
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "mixed line ends": PLAIN.replace("\n", "\r\n", 2),
    "no last newline": PLAIN.strip(),
    "empty rows": "\n" + PLAIN.replace("\n", "\n\n,,,\n  \n"),
    "title": 'Tags, by "user\nExported,2020\n\n' + PLAIN,
    "Excel's sep line": "sep=;\n" + delimited_by(";"),
    "padded cells": delimited_by("  ,  ").replace("café", "\u00a0café\t"),
    "trailing delimiters": HEADER + PLAIN.removeprefix(HEADER).replace("\n", ",\n"),
    "other names": PLAIN.replace(HEADER, "OwnerUserId,Movie ID,TAG,created_at\n"),
    "all quoted": '"user","resource","tag","timestamp"\n"ann","007","café","2020-03-04"\n' + PLAIN.split("\n")[2],
    "other columns": 'id,timestamp,note,tag,url,user\n1,2020-03-04,"two\nlines",café,007,ann\n'
    '2,2020-03-05,,"a, ""b"" | c",7,bob\n',
}


@pytest.mark.parametrize("content", VARIATIONS.values(), ids=VARIATIONS)
def test_ordinary_variation_gives_the_same_rows(tmp_path, content):
    result = read_text(tmp_path, content)
    assert result.values(*ROLES) == ROWS
    assert (result.log.rows_skipped, result.log.rows_rejected) == (0, 0)


@pytest.mark.parametrize("extension", ["gz", "bz2", "zst"])
def test_compression(tmp_path, extension):
    path = tmp_path / f"log.csv.{extension}"
    with pa.output_stream(path) as file:
        file.write(PLAIN.encode())
    assert path.read_bytes() != PLAIN.encode()
    assert read(path).values(*ROLES) == ROWS


def test_a_cut_gzip_file_stops(tmp_path):
    with pytest.raises(TagtideError, match=r"Could not read .*log.csv.gz"):
        read_text(tmp_path, gzip.compress(PLAIN.encode())[:-20], "log.csv.gz")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-be", "utf-16-le"])
def test_another_encoding_stops_until_it_is_named(tmp_path, encoding):
    path = write(tmp_path / "log.csv", PLAIN.encode(encoding))
    assert read_as_advised(path, "Set `encoding`").values(*ROLES) == ROWS


def test_utf16_of_ascii_text_is_not_taken_for_utf8(tmp_path):
    with pytest.raises(TagtideError, match="Set `encoding`"):
        read_text(tmp_path, (HEADER + "a,1,x,2020-03-04\n").encode("utf-16-be"))


@pytest.mark.parametrize(
    ("delimiter", "tags"),
    [
        ("\t", ['"open', "b", '12"', "d"]),
        *product("\t,", [['"open', "b", '12"', '7"'], ['"open', "b", "c"], ['"Weird" Al', 'a"b', '"']]),
    ],
)
def test_stray_quotes_never_merge_or_swallow_rows(tmp_path, delimiter, tags):
    lines = [HEADER.strip().split(","), *(["u", "1", tag, "2020-03-04"] for tag in tags)]
    result = read_text(tmp_path, "\n".join(map(delimiter.join, lines)))
    assert [row["tag"] for row in result.rows] == tags


def test_a_cell_of_several_lines_is_not_taken_for_stray_quotes(tmp_path):
    content = 'resource,timestamp,tag,title\n1,2020-03-04,a,"Lists\nof one, two, three, four"\n'
    assert read_text(tmp_path, content).values("title") == ["Lists\nof one, two, three, four"]


def test_tabs_written_without_quoting_keep_every_quote(tmp_path):
    content = 'resource\ttag\ttimestamp\n1\t"best"\t2020-03-04\n2\t12" vinyl\t2020-03-04\n'
    assert read_text(tmp_path, content).values("tag") == ['"best"', '12" vinyl']


def test_an_unclosed_quote_costs_only_its_own_line(tmp_path):
    result = read_text(tmp_path, HEADER + 'u,1,"a,b,2020-03-04\nu,2,c,2020-03-04\nu,3,"d,e",2020-03-04\n')
    assert result.values("tag") == ["c", "d,e"]
    assert result.rejected == [
        {"file": "log.csv", "line": 2, "text": 'u,1,"a,b,2020-03-04', "reason": "expected 4 cells, found 5"}
    ]


@pytest.mark.parametrize("block_size", [50, 64, 1000])
def test_lines_are_counted_across_blocks_blank_lines_and_long_cells(tmp_path, monkeypatch, block_size):
    monkeypatch.setattr(files, "BLOCK_CHARACTERS", block_size)
    good = "1,a,2020-03-04,t\n"
    note = "line\n" * 30
    content = f'Title\nresource,tag,timestamp,title\n{good * 9}\n2,b,2020-03-04,"{note}"\n3,c,soon,t\n{good * 9}4\n'
    result = read_text(tmp_path, content)
    assert result.reasons == [(44, "unreadable date"), (54, "expected 4 cells, found 1")]
    assert result.values("tag", "title") == [("a", "t")] * 18 + [("b", note.strip())]


def test_empty_cells_dropped_from_the_end_of_a_row(tmp_path):
    result = read_text(tmp_path, "resource,timestamp,tag,title\n1,2020-03-04,a\n2,2020-03-04\n")
    assert (result.values("tag", "title"), result.log.rows_skipped) == ([("a", None)], 1)


@pytest.mark.parametrize("header", ["", "who;what;label;when\n"])
def test_columns_by_position(tmp_path, header):
    content = header + delimited_by(";").partition("\n")[2]
    result = read_text(tmp_path, content, columns={"user": 1, "resource": 2, "tag": 3, "timestamp": 4})
    assert (result.values(*ROLES), result.rejected) == (ROWS, [])


def test_columns_by_name(tmp_path):
    content = "Export\nwho,it's,Key Words,timestamp,title\nann,1,a|b,2020-03-04,T\n"
    result = read_text(tmp_path, content, columns={"user": "who", "resource": "it's", "tags": "key words"})
    assert result.values("user", "resource", "tag", "title") == [("ann", "1", "a", "T"), ("ann", "1", "b", "T")]


@pytest.mark.parametrize(
    ("header", "columns", "message"),
    [
        ("resource,tag,created_at,date", None, "could be the timestamp: 'created_at' and 'date'"),
        ("url,item_id,tag,date", None, "could be the resource: 'url' and 'item_id'"),
        ("id,recipe_id,tag,date", None, "could be the resource: 'id' and 'recipe_id'"),
        ("url,tag,tags,date", None, "could be the tag: 'tag' and 'tags'"),
        ("url,label,date", None, "no tag column. Its columns: 'url', 'label', 'date'"),
        ("what,tag,date", None, "no resource column"),
        ("url,tag,date", {"user": "who"}, "no column 'who'"),
        ("1,a,2020-03-04", {"resource": 1, "tag": 2, "timestamp": 9}, "no column 9"),
    ],
)
def test_unclear_columns_stop_and_name_the_setting(tmp_path, header, columns, message):
    with pytest.raises(TagtideError, match=f"(?s){message}.*`columns`"):
        read_text(tmp_path, header + "\n", columns=columns)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("block_size", [300, 1 << 21])
def test_every_cell_that_python_writes_comes_back(tmp_path, monkeypatch, delimiter, block_size):
    monkeypatch.setattr(files, "BLOCK_CHARACTERS", block_size)
    random = Random(16)
    pasted = [f"\n{delimiter.join(cells)}" for cells in (["9", "x", "2020-01-01", "y"], ["id", "tag", "date", "text"])]
    pieces = [*"aé🙂 \t\r\n,;|\"'\\\0\ufeff", "\r\n", '""', '\\"', '"|"', "NULL", *pasted * 3]

    def cell():
        return "".join(random.choices(pieces, k=random.randrange(1, 7)))

    # Only a text is not trimmed. Between tabs, a row inside a tag is taken for two stray quotes.
    tags = [f"<{cell()}>".replace("\t", " " if delimiter == "\t" else "\t") for _ in range(1500)]
    rows = [(f"<{cell()}>", tag, "2020-03-04", cell() + cell()) for tag in tags]
    with (tmp_path / "log.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("id", "tag", "date", "text"), *rows])
    result = read(tmp_path / "log.csv")
    assert Counter((row["resource"], row["tag"], "2020-03-04", row["text"]) for row in result.rows) == Counter(rows)


@pytest.mark.parametrize(
    ("cell", "tags"), [(r'"12\" \\ a, b|c"', ['12" \\ a, b', "c"]), ('"a, b"|"c"|"d"', ["a, b", "c", "d"])]
)
def test_quotes_as_spark_and_youtube_write_them(tmp_path, cell, tags):
    content = f'id,tags,date,title\n1,{cell},2020,"Two\nlines"\n'
    assert read_text(tmp_path, content, tag_separator="|").values("tag") == tags


def test_a_name_may_span_lines(tmp_path):
    assert read_text(tmp_path, 'id,"Date\nadded",tag\n1,2020,a\n').values("tag") == ["a"]


def test_a_header_that_is_pasted_in_a_cell_is_not_the_files(tmp_path):
    path = write(tmp_path / "log.csv", 'id,date,Topics,body\n1,2020,a|b,"Mine is:\nid;tag;date\n7;x;2019\nWhy?"\n')
    assert read_as_advised(path, "no tag column").values("tag") == ["a", "b"]
