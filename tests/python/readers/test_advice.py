"""Each stop that settings can resolve ends in a command, which is run here as it is printed."""

import json

import pytest
from reading import read_as_advised, read_text, write

from tagtide.errors import TagtideError

ROWS = [("1", "a", "2020-03-14"), ("1", "b", "2020-03-14"), ("2", "a", "2021-04-05")]
ITEMS = [{"id": 1, "created": "2020-03-14", "tags": ["a", "b"]}, {"id": 2, "created": "2021-04-05", "tags": ["a"]}]


def nested(change):
    return "\n".join(json.dumps(change(item)) for item in ITEMS)


STOPS = {
    "a list under another name": ("id,Topics,date\n1,a|b,2020-03-14\n2,a,2021-04-05", "no tag column"),
    "a list in another language": ("id,Schlagwörter,date\n1,a;b,2020-03-14\n2,a,2021-04-05", "no tag column"),
    "one tag under another name": ("id,label,date\n1,a,2020-03-14\n1,b,2020-03-14\n2,a,2021-04-05", "no tag column"),
    "two times": ("id,tags,edited,saved\n1,a|b,2022-01-01,2020-03-14\n2,a,2022-01-01,2021-04-05", "no timestamp"),
    "a time and a flag": ("id,tags,added,date\n1,a|b,yes,2020-03-14\n2,a,no,2021-04-05", "more than one"),
    "no header": ("1,a,2020-03-14\n1,b,2020-03-14\n2,a,2021-04-05", "no tag column"),
    "day counts": ("id,tags,date\n1,a|b,43904.5\n2,a,44291", "unreadable date"),
    "lists under the name of one tag": ("id,keyword,date\n1,a;b,2020-03-14\n2,a;,2021-04-05", "one tag or a list"),
    "what users tagged": ("user,recipe,tags,date\nann,1,a|b,2020-03-14\nbob,2,a,2021-04-05", "the resource"),
    "a count is no id": ("user,likes,tags,date\nann,5,a|b,2020-03-14\nbob,5,a,2021-04-05", "the resource"),
    "a script": ("window.YTD.part0 = " + json.dumps([{"tweet": item} for item in ITEMS], indent=1), "no tag column"),
    "an id under another name": ("shop_id,recipe_id,tags,date\n9,1,a|b,2020-03-14\n9,2,a,2021-04-05", "the resource"),
    "an id of the row": ("id,recipe_id,tag,date\n7,1,a,2020-03-14\n8,1,b,2020-03-14\n9,2,a,2021-04-05", "more than"),
    "spaces": ("id,tags,date\n1,a b,2020-03-14\n2,a,2021-04-05", "a space separates"),
    "short years": ("id,tags,date\n1,a|b,14.03.20 0:00\n2,a,5.4.21", "day, the month or the year"),
    "hashtags in text": ("id,date,text\n1,2020-03-14,#a and #b.\n2,2021-04-05,x.org/#c #a", "no tag column"),
    "rounded ids": ("id,tags,date\n1.2E+17,a|b,2020-03-14\n1.2E+17,a,2021-04-05", "rounded by a spreadsheet"),
    "wrapped JSON": (json.dumps({"users": [{"id": 5}], "page": {"it's": ITEMS}}), "no tag column"),
    "pages of JSON": (nested(lambda item: {"data": [item]}), "no tag column"),
    "nested tags": (
        nested(lambda item: {"id": item["id"], "date": item["created"], "x": {"labels": item["tags"]}}),
        "no tag",
    ),
    "nested records": (nested(lambda item: {"post": item}), "no tag column"),
    "four doubts": (
        "id\tTopics\tsaved\n1\ta b\t3/14/20\n2\ta\t4/5/21".encode("utf-16"),
        "encoding.*no tag.*space.*day",
    ),
}


@pytest.mark.parametrize(("content", "stop"), STOPS.values(), ids=STOPS)
def test_the_advice_reads_the_log(tmp_path, content, stop):
    result = read_as_advised(write(tmp_path / "Jo's $log", content), stop)
    assert [(resource, tag, time[:10]) for resource, tag, time in result.values("resource", "tag", "timestamp")] == ROWS


def test_advice_keeps_the_settings_that_were_given(tmp_path):
    path = write(tmp_path / "log.csv", "who,id,Topics,date\nann,1,a/b,2020-03-14\n")
    result = read_as_advised(path, "no tag column", columns={"user": "who"}, tag_separator="/", time_zone="Asia/Tokyo")
    assert result.values("user", "tag", "timestamp") == [("ann", tag, "2020-03-13 15:00:00") for tag in "ab"]


@pytest.mark.parametrize(
    "cells", [["good first issue", "bug", "good first issue"], ['bug "good first issue"', "bug ui", "ui"]]
)
def test_the_advice_splits_no_phrase(tmp_path, cells):
    rows = "".join(f"{number}\t{cell}\t2020\n" for number, cell in enumerate(cells))
    result = read_as_advised(write(tmp_path / "log", "id\tlabels\tdate\n" + rows), "a space separates")
    assert set(result.values("tag")) - {"ui"} == {"bug", "good first issue"}


def test_a_mark_inside_lists_is_not_advised_as_their_separator(tmp_path):
    path = write(tmp_path / "log.csv", 'id,tags,date\n1,"Paris, Texas; film",2020\n2,"Aged, 80; care",2020\n')
    assert read_as_advised(path, "separates").values("tag") == ["Aged, 80", "Paris, Texas", "care", "film"]


@pytest.mark.parametrize(
    ("encoding", "tag"), [("cp1252", "crème brûlée"), ("cp1251", "домашняя выпечка"), ("cp932", "天然酵母のパン")]
)
def test_the_advised_encoding_is_the_files(tmp_path, encoding, tag):
    path = write(tmp_path / "log.csv", ("id,tag,date\n" + f"1,{tag},2020-03-14\n" * 3).encode(encoding))
    assert set(read_as_advised(path, "encoding").values("tag")) == {tag}


@pytest.mark.parametrize(
    "content",
    ["id,score,date\n1,5,2020-03-14\n", "id,Topics,date\n1,a|b,never\n", "id,cast,crew,date\n1,a|b,c|d,2020\n"],
)
def test_nothing_is_advised_that_would_not_work(tmp_path, content):
    with pytest.raises(TagtideError, match="no tag column") as stopped:
        read_text(tmp_path, content)
    assert type(stopped.value) is TagtideError
