import json

import pytest
from reading import read, read_text, write

from tagtide.errors import TagtideError

LOG = "user,id,tags,date,score\nann,007,a|b,2020-03-04,10\nbot,8,spam,2020-03-04,9\nann,9,c,2020-03-04,\n"


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("select * from log where user <> 'bot';", [("007", "a"), ("007", "b"), ("9", "c")]),
        ("from log where score > 9 -- Whole numbers are numbers.", [("007", "a"), ("007", "b")]),
        ("select id, '{{ x }}' as tag, date from log where score is null", [("9", "{{ x }}")]),
    ],
)
def test_a_query_filters_and_renames(tmp_path, query, rows):
    assert read_text(tmp_path, LOG, query=query).values("resource", "tag") == rows


def test_a_query_sees_all_files_as_one_table(tmp_path):
    write(tmp_path / "a.csv", LOG)
    write(tmp_path / "b.csv", "id,user,date,tags\n1,bot,2020-03-04,spam\n2,cy,2020-03-04,d\n")
    result = read(tmp_path / "*.csv", query="from log qualify count(*) over (partition by user) = 1")
    assert result.values("tag") == ["d"]


def test_two_columns_of_one_name_are_not_one_list(tmp_path):
    with pytest.raises(TagtideError, match="could be the tag: 'tags' and 'tags'"):
        read_text(tmp_path, LOG, query="select *, upper(tags) as tags from log")


def test_broken_lines_are_still_rejected_but_not_quoted(tmp_path):
    result = read_text(tmp_path, LOG + "bot,1,a,2020-03-04,1,more\n", query="from log where user = 'ann'")
    assert result.rejected == [{"file": "log.csv", "line": 5, "text": None, "reason": "expected 5 cells, found 6"}]


def test_what_is_known_of_a_source_outlasts_a_query(tmp_path):
    export = json.dumps([{"href": "x", "description": "T", "time": "2020-03-04", "tags": "a,b c", "shared": "yes"}])
    result = read_text(tmp_path, export, query="select href, tags, time from log where shared = 'yes'")
    assert result.values("user", "tag") == [("me", "a,b"), ("me", "c")]


def test_json_is_seen_with_its_structure_and_its_times_as_written(tmp_path):
    item = {"id": "007", "meta": {"at": "2020-03-04T09:00:00Z", "terms": [{"word": "a"}, {"word": "b"}]}}
    query = "select id, meta.at as timestamp, unnest(meta.terms).word as tag from log"
    result = read_text(tmp_path, json.dumps(item), query=query, time_zone="Asia/Tokyo")
    assert result.values("resource", "tag", "timestamp") == [("007", tag, "2020-03-04 09:00:00") for tag in "ab"]


@pytest.mark.parametrize(
    ("query", "message"),
    [("select usr from log", "usr.*score BIGINT"), ("selct", "syntax error"), ("from log; from log", "one select")],
)
def test_a_faulty_query_stops(tmp_path, query, message):
    with pytest.raises(TagtideError, match=f"(?s)`query`.*{message}"):
        read_text(tmp_path, LOG, query=query)
