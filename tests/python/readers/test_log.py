import gzip
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from pydantic import ValidationError
from reading import read, read_text, write

from tagtide.errors import TagtideError
from tagtide.readers import ReadOptions, read_log

HEADER = "user,resource,tags,timestamp\n"


def test_every_row_is_good_skipped_or_rejected(tmp_path):
    rows = [
        f"ann,1,a|a|{'é' * 1000}|{'b' * 1001},2020-03-04",
        ",2,c|null,2020-03-04",
        "ann,3,,not a date",
        "ann,,d|e,2020-03-04",
        "ann,4,f,soon",
    ]
    result = read_text(tmp_path, HEADER + "\n".join(rows))
    assert result.values("user", "tag") == [
        ("ann", "a"),
        ("ann", "a"),
        ("ann", "é" * 1000),
        (None, "c"),
        (None, "null"),
    ]
    assert (result.log.rows_skipped, result.log.rows_rejected) == (1, 4)
    assert result.reasons == [
        (2, "tag is longer than 1000 characters"),
        (5, "no resource"),
        (5, "no resource"),
        (6, "unreadable date"),
    ]
    assert json.loads(result.rejected[-1]["text"]) == {"user": "ann", "resource": "4", "timestamp": "soon", "tag": "f"}


def test_huge_cells_are_not_copied_for_each_tag(tmp_path):
    content = f"url,tags,date,title\n{'x' * 10_001},a|b,2020-03-04,T\ny,a|b,2020-03-04,{'T' * 5000}\n"
    result = read_text(tmp_path, content)
    assert result.reasons == [(2, "id is longer than 10000 characters")]
    assert result.values("title") == ["T" * 1000] * 2


def test_only_the_roles_that_the_log_fills_are_listed(tmp_path):
    assert set(read_text(tmp_path, "url,tag,date\nx,a,2020-03-04\n").log.columns) == {"resource", "tag", "timestamp"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEADER + "ann,1,,2020-03-04\n", "has no tags"),
        (HEADER, "has no tags"),
        ("\n", "is empty"),
        (HEADER + "ann,,a|b,2020-03-04\nann,1,c,2020-03-04\n", "(?s)rejected: 2 of 3.*no resource.*line 2"),
        (b"PK\x03\x04\xff", "not a zip file"),
        (b"7z\xbc\xaf\x27\x1c", "is a 7z.*which is not read"),
        (b"Obj\x01\xff", "Avro.*which is not read"),
        (b"\xfe" + bytes(20), "binary file of an unknown kind"),
        ("--\n-- PostgreSQL database dump\n", "a database's dump"),
        ("<!DOCTYPE html><a href='x'>X</a>", "is a web page"),
    ],
)
def test_a_useless_file_stops(tmp_path, content, message):
    with pytest.raises(TagtideError, match=message):
        read_text(tmp_path, content)


@pytest.mark.parametrize("name", ["missing.csv", "missing/*.csv", "http://localhost/log.csv"])
def test_a_missing_file_or_a_url_stops(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TagtideError, match=r"No such file.*`input`"):
        read_log(name, ReadOptions(), tmp_path)


@pytest.mark.parametrize("name", ["log[1]", "log*", "log?", 'it\'s {{ a }} "b"; --', "tag=z", "日本", "a\\b"])
def test_names_of_files_and_folders_stay_text(tmp_path, name):
    item = {"url": "x", "tag": "'); drop table {a}", "date": "2020-03-04"}
    for stem, tag in [("log1", "decoy"), (name, item["tag"])]:
        write(tmp_path / stem / f"{stem}.json", json.dumps([item | {"tag": tag}]))
        pq.write_table(pa.Table.from_pylist([item | {"tag": tag}]), tmp_path / stem / f"{stem}.parquet")
    for pattern in (f"{name}.json", f"{name}.parquet", "*.parquet"):
        assert read(tmp_path / name / pattern).values("tag") == [item["tag"]]


@pytest.mark.parametrize(
    "options",
    [
        {"columns": {"label": "a"}},
        {"columns": {"tag": 0}},
        {"columns": {"tag": "a", "tags": "b"}},
        {"tag_separator": ""},
        {"encoding": "klingon"},
        {"encoding": "base64"},
        {"date_format": "DD/MM/YYYY"},
        {"date_format": "%Y %Q"},
        {"time_zone": "Mars/Olympus"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValidationError, match=next(iter(options))):
        ReadOptions(**options)


def test_a_posts_text_is_kept_once_and_never_among_rejected_rows(tmp_path):
    rows = ['1,"a,b",2020-01-01,<p>Secret one</p>', "2,a,2020-01-02,", "3,a,never,Secret", "4,a,2020-01-03,Secret, two"]
    result = read_text(tmp_path, "\n".join(["id,tags,date,Body", *rows]))
    assert result.values("resource", "tag", "text") == [
        ("1", "a", "<p>Secret one</p>"),
        ("1", "b", None),
        ("2", "a", None),
    ]
    assert len(result.rejected) == 2
    assert "Secret" not in str(result.rejected)


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        (HEADER, "x"),
        (HEADER + 'ann,1,"', "x" * 999 + "\n"),
        ('{"url": "', "x"),
        ('[{"url": "', "x"),
        ('<posts><row Body="', "x" * 999 + "\n"),
    ],
    ids=["line", "cell", "JSON Lines", "JSON", "XML"],
)
def test_a_huge_line_or_cell_is_refused(tmp_path, start, piece):
    content = gzip.compress((start + piece * (17_000_000 // len(piece))).encode(), compresslevel=1)
    with pytest.raises(TagtideError, match="longer than the limit of 16 MB"):
        read_text(tmp_path, content, "log.gz")
