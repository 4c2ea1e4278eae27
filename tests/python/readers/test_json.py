import json

import pytest
from reading import read_text

from tagtide.errors import TagtideError

ITEMS = [
    {"item_id": 12345678901234567890, "tags": ["a, b", "é", 1984, None], "created_at": 1583328030},
    {"created_at": "2020-03-04T13:20:30Z", "tags": "c d", "item_id": "007", "user": "ann"},
    {"item_id": 3, "tags": [], "created_at": 1583328030},
    {"item_id": 4, "created_at": None},
]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(ITEMS),
        "\ufeff" + json.dumps(ITEMS, indent=2, ensure_ascii=False),
        "\r\n\r\n".join(map(json.dumps, ITEMS)),
        "\n".join(json.dumps(item, indent=2) for item in ITEMS),
    ],
    ids=["array", "indented", "lines", "concatenated"],
)
def test_layouts_and_mixed_types(tmp_path, content):
    result = read_text(tmp_path, content, "log.json")
    assert result.values("user", "resource", "tag") == [
        ("ann", "007", "c d"),
        *((None, "12345678901234567890", tag) for tag in ["1984", "a, b", "é"]),
    ]
    assert set(result.values("timestamp")) == {"2020-03-04 13:20:30"}
    assert (result.log.rows_skipped, result.log.rows_rejected) == (2, 0)


def test_a_bad_line_is_rejected_alone(tmp_path):
    nested = json.dumps(ITEMS[0] | {"tags": [{"id": 1}]})
    result = read_text(tmp_path, "\n".join([json.dumps(ITEMS[0]), '{"item_id": 5, "ta', "[1]", nested]), "log.jsonl")
    assert len(result.rows) == 3
    assert result.reasons == [(2, "not a JSON object"), (3, "not a JSON object"), (4, "tags are not text")]


@pytest.mark.parametrize("cut", [1, 10])
def test_a_cut_array_stops(tmp_path, cut):
    with pytest.raises(TagtideError, match=r"log.json is damaged or cut short"):
        read_text(tmp_path, json.dumps(ITEMS)[:-cut], "log.json")


def test_keys_stay_text(tmp_path):
    key = "$.it's/~[0]"
    content = json.dumps({"url": "x", key: "a", "date": "2020-03-04"})
    assert read_text(tmp_path, content, "log.json", columns={"tag": key}).values("tag") == ["a"]
