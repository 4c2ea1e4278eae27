"""Zips, folders and workbooks."""

from datetime import datetime
from zipfile import ZipFile

import pyarrow as pa
import pyarrow.dataset as ds
import pytest
from reading import read, write, write_workbook

from tagtide.errors import TagtideError

POCKET = "title,url,time_added,tags,status\nT,{},1583328030,a b|c,unread\n"


def zipped(path, files):
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_the_parts_of_one_export_are_one_person(tmp_path):
    files = {"part_000000.csv": POCKET.format("x"), "part_000001.csv": POCKET.format("y"), "_SUCCESS": ""}
    for name, content in files.items():
        write(tmp_path / "export" / name, content)
    archive = zipped(tmp_path / "export.zip", files | {"__MACOSX/._part_000000.csv": "\0\5\26\7"})
    for path in (archive, tmp_path / "export", tmp_path / "export" / "*"):
        assert read(path).values("user", "resource") == [("me", "x")] * 2 + [("me", "y")] * 2


def test_parts_are_judged_as_a_whole(tmp_path):
    write(tmp_path / "log" / "part-0.csv", "id,tags,date\n1,a b|c,13/04/2020\n")
    write(tmp_path / "log" / "part-1.csv", "id,tags,date\n2,a b,03/04/2020\n3,c,never\n")
    result = read(tmp_path / "log")
    assert ("2", "a b", "2020-04-03 00:00:00") in result.values("resource", "tag", "timestamp")
    assert [(row["file"], row["line"]) for row in result.rejected] == [("part-1.csv", 3)]


def test_other_tables_in_a_zip_are_passed_over_and_named(tmp_path):
    files = {
        "set/tags.csv": "userId,movieId,tag,timestamp\n5,1,a,1583328030\n",
        "set/movies.csv": "movieId,title\n1,Hat\n",
        "set/ratings.csv": "userId,movieId,rating,timestamp\n5,1,4.0,1583328030\n",
        "set/README.txt": "About",
    }
    result = read(zipped(tmp_path / "set.zip", files))
    assert result.values("tag", "title") == [("a", "Hat")]
    assert result.log.how_read.endswith("times: set.zip/set/ratings.csv.")


def test_a_part_with_no_header_is_not_passed_over(tmp_path):
    files = {"log1.csv": "id,tag,date\n1,a,2020-03-04\n", "log2.csv": "2,b,2020-03-04\n"}
    with pytest.raises(TagtideError, match=r"log.zip/log2.csv has no tag column"):
        read(zipped(tmp_path / "log.zip", files))


@pytest.mark.parametrize("by", [["tag"], ["user"], ["year", "month"]])
def test_hive_partitions_are_columns(tmp_path, by):
    rows = {"user": ["007", None], "url": ["x", "y"], "tag": ["a/b", "c d"], "year": [2020, 2021], "month": [3, 11]}
    ds.write_dataset(pa.table(rows), tmp_path / "log", format="parquet", partitioning=by, partitioning_flavor="hive")
    expected = [("007", "x", "a/b", "2020-03-01 00:00:00"), (None, "y", "c d", "2021-11-01 00:00:00")]
    assert read(tmp_path / "log").values("user", "resource", "tag", "timestamp") == expected
    assert read(tmp_path / "log/**/*.parquet", query="from log where year > 2020").values("tag") == ["c d"]


def test_a_partition_yields_to_a_column_of_the_file(tmp_path):
    write(tmp_path / "log/date=2020-03-05/part-0.csv", "id,tag,created_at\n1,a,2020-03-04 13:20:30\n")
    assert read(tmp_path / "log").values("timestamp") == ["2020-03-04 13:20:30"]


def test_a_delta_table_is_not_taken_for_its_files(tmp_path):
    write(tmp_path / "log/_delta_log/0.json", "{}")
    with pytest.raises(TagtideError, match="is a Delta table"):
        read(tmp_path / "log")


def test_each_sheet_that_is_a_log_is_read(tmp_path):
    header = ["Date", "Tags", "Title"]
    path = write_workbook(
        tmp_path / "book.xlsx",
        Sheet1=[["Kept by Jo"]],
        Sheet2=[["Saved links"], [""], header, [datetime(2020, 3, 4, 12), "a; b", 1984]],
        Sheet3=[header, [2021, "c", "T"]],
    )
    result = read(path)
    assert result.values("tag", "timestamp", "title") == [
        *((tag, "2020-03-04 12:00:00", "1984") for tag in "ab"),
        ("c", "2021-01-01 00:00:00", "T"),
    ]
    assert len(set(result.values("resource"))) == 2
    assert result.log.how_read.endswith("book.xlsx, sheet Sheet1.")


def test_an_empty_last_page_stops_nothing(tmp_path):
    write(tmp_path / "page1.json", '[{"id": 1, "tag": "a", "date": "2020-03-04"}]')
    write(tmp_path / "page2.json", "[]")
    assert read(tmp_path / "*.json").values("tag") == ["a"]
