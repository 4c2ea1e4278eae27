import numpy as np
import pyarrow as pa
import pytest

from python_udfs.alike_tags import CONTEXTS, TAGS, alike_tags
from python_udfs.likeness import PARTNERS, likeness_in_use, overlap
from python_udfs.tag_names import alike_names, name_match, parse_name

MATCHES = [
    ("graph visualization", "Visualization of graphs", "same words"),
    ("café", "cafe", "same words"),
    ("80s", "1980s", "same words"),
    ("whisky", "whiskey", "spelling"),
    ("user-centred design", "user centered design", "spelling"),
    ("PCA", "principal component analysis", "initials"),
    ("ML", "machine learning", "two initials"),
    ("russia", "russian", "word ending"),
    ("InfoVis", "information visualization", "short form"),
    ("stats", "statistics", "short form"),
    ("js", "javascript", "some letters"),
    ("resolution", "display-resolution", "added word"),
    ("windows-8", "windows-10", "higher number"),
    ("14.04", "9.10", "lower number"),
    ("brother", "epson", None),
    ("kubuntu", "xubuntu", None),
    ("uk pop", "us pop", None),
    ("कल", "काल", None),
    ("***", "🙂", None),
]


@pytest.mark.parametrize(("a", "b", "match"), MATCHES)
def test_how_names_match(a, b, match):
    assert name_match(parse_name(a), parse_name(b)) == match


def test_like_names_are_found_with_no_help_from_their_use():
    tags = ["whisky", "gin", "whiskey", "InfoVis", "information visualization", "PCA", "principal component analysis"]
    assert alike_names(list(map(parse_name, tags))) == {(0, 2), (3, 4), (5, 6)}


def test_likeness_by_hand():
    # A partner that both have twice adds 2 in common, where one tag's halves would expect 1.
    # One that only the first has, 4 times, and one that only the second has each fall short by 3.
    same, different, lonely = [(2, 2, 0)] * 3, [(2, 2, 0), (4, 0, 0), (0, 4, 0)], [(3, 0, 0)]
    assert likeness_in_use(pa.array([same, different, lonely], PARTNERS)).to_pylist() == [
        {"likeness": 1, "evidence": 6},
        {"likeness": pytest.approx(2 / 7), "evidence": 7},
        {"likeness": 0, "evidence": 0},
    ]


@pytest.mark.parametrize("part", [0.5, 0.1])
@pytest.mark.parametrize("uses", [2, 5, 50])
def test_two_parts_of_one_tag_fall_short_by_nothing_on_average(part, uses):
    a = np.random.default_rng(0).binomial(uses, part, 200_000)
    assert overlap(a, uses - a, part, 0).shortfall.mean() == pytest.approx(0, abs=0.02)


def compared(contexts, tags):
    rows = [{"tag_key": key, "tag": tag, "middle": None, "spread": None} for key, tag in tags]
    return alike_tags(pa.array([rows], TAGS), pa.array([contexts], CONTEXTS), pa.array([None], pa.list_(pa.null())))


def test_alike_tags_in_any_row_order():
    tags = [(1, "whisky"), (2, "whiskey"), (3, "peat")]
    contexts = [(1, 0, 1, 4), (1, 0, 2, 1), (2, 0, 2, 2), (2, 0, 1, 1), (3, 0, 3, 9), (1, 2, 1, 1), (2, 2, 1, 1)]
    [pairs] = compared(contexts, tags).to_pylist()
    assert [(pair["tag_a_key"], pair["tag_b_key"], pair["shared_posts"], pair["evidence"]) for pair in pairs] == [
        (1, 2, 0.5, 0)
    ]
    assert compared(contexts[::-1], tags[::-1]).to_pylist() == [pairs]


def test_no_tags_and_one_tag_have_no_pairs():
    assert compared([], []).to_pylist() == compared([(1, 0, 1, 1)], [(1, "a")]).to_pylist() == [[]]
