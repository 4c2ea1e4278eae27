from datetime import UTC, date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from reading import read

from tagtide.errors import TagtideError

WHEN = datetime(2020, 3, 4, 13, 20, 30)
CLEAN = {"userId": [1, None], "url": ["x", "y"], "tag": ["a", "b"], "timestamp": [WHEN, WHEN]}


def parquet(path, **changes):
    pq.write_table(pa.table(CLEAN | changes), path)
    return path


def test_clean_files_are_not_copied(tmp_path):
    paths = [parquet(tmp_path / f"{name}.parquet") for name in "ab"]
    result = read(tmp_path / "*.parquet")
    assert result.log.files == paths
    assert result.log.columns == {"user": "userId", "resource": "url", "tag": "tag", "timestamp": "timestamp"}
    assert result.rejected == []


@pytest.mark.parametrize(
    ("changes", "rows", "skipped", "rejected"),
    [
        ({"tag": ["a", " b"]}, [("x", "a"), ("y", "b")], 0, 0),
        ({"url": ["x", "y\u00a0"]}, [("x", "a"), ("y", "b")], 0, 0),
        ({"tag": ["a", ""]}, [("x", "a")], 1, 0),
        ({"tag": ["a", None]}, [("x", "a")], 1, 0),
        ({"tag": ["a", "b" * 1001]}, [("x", "a")], 0, 1),
        ({"url": ["x", "y" * 10_001]}, [("x", "a")], 0, 1),
        ({"url": ["x", None]}, [("x", "a")], 0, 1),
        ({"timestamp": [WHEN, None]}, [("x", "a")], 0, 1),
        ({"timestamp": [WHEN, datetime(1970, 1, 1)]}, [("x", "a")], 0, 1),
        ({"timestamp": [WHEN, datetime(2999, 1, 1)]}, [("x", "a")], 0, 1),
        ({"tag": [["a", "b, c"], []]}, [("x", "a"), ("x", "b, c")], 1, 0),
        ({"tag": [[{"id": 1, "name": "a"}], []]}, [("x", "a")], 1, 0),
        ({"url": ["x", "NA"]}, [("x", "a")], 0, 1),
        ({"url": ["x", "1.37E+18"]}, [("x", "a")], 0, 1),
        ({"tag": ["é".encode(), b"b"]}, [("x", "é"), ("y", "b")], 0, 0),
        ({"tag": [1984, 2001], "url": [7.0, float("nan")]}, [("7", "1984")], 0, 1),
    ],
)
def test_a_fault_is_not_passed_through(tmp_path, changes, rows, skipped, rejected):
    result = read(parquet(tmp_path / "log.parquet", **changes))
    assert result.values("resource", "tag") == rows
    assert (result.log.rows_skipped, [row["line"] for row in result.rejected]) == (skipped, [2] * rejected)


def test_blank_users_are_missing(tmp_path):
    assert read(parquet(tmp_path / "a.parquet", userId=["ann", ""])).values("user") == ["ann", None]
    assert read(parquet(tmp_path / "b.parquet", userId=["ann", "NULL"])).values("user") == ["ann", None]


@pytest.mark.parametrize(
    ("time", "type_", "expected"),
    [
        (WHEN, pa.timestamp("ms"), "2020-03-04 04:20:30"),
        (WHEN, pa.timestamp("ns"), "2020-03-04 04:20:30"),
        (WHEN.replace(tzinfo=UTC), pa.timestamp("us", "Europe/Paris"), "2020-03-04 13:20:30"),
        (WHEN.replace(tzinfo=UTC), pa.timestamp("ns", "UTC"), "2020-03-04 13:20:30"),
        (date(2020, 3, 4), pa.date32(), "2020-03-03 15:00:00"),
        (1583328030, pa.int32(), "2020-03-04 13:20:30"),
        (20200304, pa.int32(), "2020-03-03 15:00:00"),
        (1583328030123, pa.int64(), "2020-03-04 13:20:30"),
        (1583328030123.0, pa.float64(), "2020-03-04 13:20:30"),
        (1583328030e9, pa.float64(), "2020-03-04 13:20:30"),
    ],
)
def test_each_type_of_time_in_tokyo(tmp_path, time, type_, expected):
    path = parquet(tmp_path / "log.parquet", timestamp=pa.array([time, time], type_))
    assert read(path, time_zone="Asia/Tokyo").values("timestamp") == [expected] * 2


def test_files_of_different_types_are_united(tmp_path):
    parquet(tmp_path / "a.parquet")
    parquet(tmp_path / "b.parquet", url=[1, 2], title=["T", None])
    assert read(tmp_path / "*.parquet").values("resource", "title") == [("1", "T"), *((name, None) for name in "2xy")]


def test_unusable_files_stop(tmp_path):
    with pytest.raises(TagtideError, match="tags are not text"):
        read(parquet(tmp_path / "a.parquet", tag=[[{"id": 1}], []]))
    pq.write_table(pa.table(CLEAN).slice(0, 0), tmp_path / "b.parquet")
    with pytest.raises(TagtideError, match="has no tags"):
        read(tmp_path / "b.parquet")
    cut = parquet(tmp_path / "c.parquet")
    cut.write_bytes(cut.read_bytes()[:-9])
    with pytest.raises(TagtideError, match="Could not read"):
        read(cut)
