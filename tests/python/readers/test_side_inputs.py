import pyarrow.parquet as pq
import pytest
from reading import write

from tagtide.errors import TagtideError
from tagtide.readers import ReadOptions, read_requests, read_small_table


def requests(folder, content, **options):
    path = read_requests(str(write(folder / "requests", content)), ReadOptions(**options), folder / "work")
    return [tuple(row.values())[:4] for row in pq.read_table(path).to_pylist()]


def test_requests_are_read_like_the_log(tmp_path):
    content = "User;Resource;Timestamp;Title\r\n007;x;2020-03-04 22:20:30;T\r\n\r\n;y;;\r\nann;z;2999-01-01T00:00Z;\r\n"
    assert requests(tmp_path, content, time_zone="Asia/Tokyo", columns={"tag": "label"}) == [
        ("007", "x", 1583328030, "T"),
        (None, "y", None, None),
        ("ann", "z", 32472144000, None),
    ]


def test_a_request_may_have_a_text_and_a_prefix(tmp_path):
    path = write(tmp_path / "requests", "resource,timestamp,Body,prefix\nx,,<p>Hello</p>,py\ny,,,\n")
    table = pq.read_table(read_requests(str(path), ReadOptions(), tmp_path), columns=["text", "prefix"])
    assert table.to_pydict() == {"text": ["<p>Hello</p>", None], "prefix": ["py", None]}


def test_requests_as_json_or_with_no_rows(tmp_path):
    assert requests(tmp_path, '{"user": 1, "resource": 2, "timestamp": 1583328030}') == [("1", "2", 1583328030, None)]
    assert requests(tmp_path, "user,resource,timestamp\n") == []


@pytest.mark.parametrize(
    ("row", "reason"), [("a,,2020-03-04", "no resource"), ("a,x,soon", "unreadable date soon"), ("a,x,1,2", "found 4")]
)
def test_an_unusable_request_stops(tmp_path, row, reason):
    with pytest.raises(TagtideError, match=f"Line 2 .*`requests`.*{reason}"):
        requests(tmp_path, f"user,resource,timestamp\n{row}\n")


def small_table(folder, content, columns=("alias", "tag")):
    return read_small_table(write(folder / "table.csv", content), list(columns))


def test_small_tables_as_people_save_them(tmp_path):
    content = '\ufeffMy aliases\r\nTag; Alias;note\r\n"a; b" ; #js\r\n;;\r\n007;NULL;why\r\n'
    assert small_table(tmp_path, content) == [("#js", "a; b"), ("NULL", "007")]
    assert small_table(tmp_path, 'tag\nnews\n\n"a, b"\n12"\n', ["tag"]) == [("news",), ("a, b",), ('12"',)]
    assert small_table(tmp_path, "alias,tag\n'=x,'tis\n") == [("=x", "'tis")]
    assert small_table(tmp_path, "alias,tag\n") == small_table(tmp_path, "") == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("js,javascript\n", "needs the header alias,tag"),
        ("alias,tag\njs\n", "Line 2 .* no tag"),
        ("alias,tag\na,b,c\n", "Line 2 .* found 3"),
        ("alias,tag\né,e\n".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_faulty_small_table_stops(tmp_path, content, message):
    with pytest.raises(TagtideError, match=message):
        small_table(tmp_path, content)
