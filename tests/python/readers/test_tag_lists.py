import pytest
from reading import read_text

from tagtide.errors import TagtideError


def lists(folder, cells, **options):
    quoted = (cell.replace('"', '""') for cell in cells)
    rows = "".join(f'{number},"{cell}",2020-03-04\n' for number, cell in enumerate(quoted))
    result = read_text(folder, "id,tags,date\n" + rows, **options)
    return [[row["tag"] for row in result.rows if row["resource"] == str(number)] for number in range(len(cells))]


@pytest.mark.parametrize(
    "cells",
    [
        ["<c++><日本 語>", "<sci fi>", ""],
        ["|c++|日本 語|", "|sci fi|", "NULL"],
        ["c++, 日本 語,", "sci fi", " , "],
        ["c++|日本 語", "sci fi", r"\N"],
        ["c++; 日本 語", "sci fi", ""],
        ['"c++,日本 語"', '"sci fi"', '""'],
        ['["c++", "\\u65e5本 語"]', '["sci fi"]', "[]"],
        ["['c++', '日本 語']", "['sci fi']", "[]"],
        ["[c++, 日本 語]", "[sci fi]", "[]"],
        ["c++、日本 語", "sci fi", "NA"],
        ["c++\u00a0日本 語", "sci fi", "nan"],
        ['c("c++", "日本 語")', "sci fi", "character(0)"],
        ['"c++"|"日本 語"', '"sci fi"', "[none]"],
        ['c++|"日本 語"', "sci fi", "None"],
        ['[{"id": 1, "name": "c++"}, {"name": "日本 語"}]', '{"name": "sci fi"}', "[]"],
        ["[{'text': 'c++', 'at': [0, 3]}, {'at': [4], 'text': '日本 語'}]", "[{'text': 'sci fi'}]", "[]"],
        ["['c++', None, '\\u65e5本\\x20語']", "('sci fi',)", "[nan]"],
        ['{"c++": 3, "日本 語": 1}', '{"nodes": [{"name": "sci fi"}]}', "{}"],
        ['{c++,"日本 語"}', '{"sci fi"}', "{}"],
    ],
    ids=lambda cells: cells[0],
)
def test_each_way_to_write_a_list(tmp_path, cells):
    assert lists(tmp_path, cells) == [["c++", "日本 語"], ["sci fi"], []]


def test_the_separator_is_the_files_not_the_cells(tmp_path):
    assert lists(tmp_path, ["a|b", "c|d", "Paris, Texas", "<e>"]) == [["a", "b"], ["c", "d"], ["Paris, Texas"], ["<e>"]]
    assert lists(tmp_path, ["a,b", "c,d", "e|f"]) == [["a", "b"], ["c", "d"], ["e|f"]]


def test_quotes_and_commas_inside_a_python_list(tmp_path):
    tags = ["it's", 'say "a, b"', "both ' and \"", "back\\slash"]
    assert lists(tmp_path, [repr(tags)]) == [tags]


@pytest.mark.parametrize("cells", [["a,b", "c|d"], ["a b", "c"], [*["a b c"] * 5, "1,000"]])
def test_an_unclear_separator_stops(tmp_path, cells):
    with pytest.raises(TagtideError, match=r"(?s)cannot tell whether.*on line \d.*`tag_separator`"):
        lists(tmp_path, cells)


def test_settings_settle_it(tmp_path):
    assert lists(tmp_path, ["a  b,c"], tag_separator=" ") == [["a", "b,c"]]
    assert lists(tmp_path, ["a'b"], tag_separator="'") == [["a", "b"]]
    assert lists(tmp_path, ["a b,c"], columns={"tag": "tags"}) == [["a b,c"]]


def test_a_tag_column_is_never_split(tmp_path):
    assert read_text(tmp_path, "id;tag;date\n1;a,b|c;2020-03-04\n").values("tag") == ["a,b|c"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["a,b", "b,c", "a,c", "a;b"], ["a", "b"]),
        (["a,b", "b,c", "a,c", "x;y;z"], ["x", "y", "z"]),
        (["a;b", "b;c", "a, c"], ["a", "c"]),
        (["a,b", "b,c", "a,c", "tl;dr"], ["tl;dr"]),
        (["Paris|b", "b|c", "Paris, Texas"], ["Paris, Texas"]),
        (["a,b", "[]", "[]", "c,d"], ["c", "d"]),
        (['["a"]', '["b"]', "a,b"], ["a", "b"]),
        (["a,b", "a,\u00a0c\u00a0d"], ["a", "c\u00a0d"]),
        (['"a","b"', '"a"', '"c d"'], ["c d"]),
        (["#a #b", "#a#日本"], ["#a", "#日本"]),
    ],
)
def test_a_few_cells_in_another_style(tmp_path, cells, expected):
    assert lists(tmp_path, cells)[-1] == expected
