"""One synthetic log in which spelling, use and the user's lists each decide some tags."""

import csv
from random import Random

import pytest

# Each is used once, so only spelling can decide.
ONE_TAG = [
    ("CNN", "CNNs", "cnns"),
    ("movie", "movies", "MOVIES"),
    ("cat", "CATS"),
    ("kış", "KIŞ"),
    ("Işık", "ışık"),
    ("İstanbul", "ISTANBUL"),
]
TWO_TAGS = [
    ("sınır", "sinir"),
    ("Model S", "model"),
    ("iphone xs", "iphone x"),
    ("work/out", "workout"),
    ("SARS", "SAR"),
    ("CMOS", "CMO"),
    ("aliens", "alien"),
]
ROCK, CITY = ["rock", "glam", "british", "vinyl"], ["nyc", "subway", "borough", "rent"]
# Tags with their posts, and the partners that each post takes two of.
USED = {
    "Queen": (30, ROCK),
    "queens": (12, CITY),
    "cours": (10, ["école", "maths", "prof"]),
    "cour": (10, ["justice", "appel", "juge"]),
    "guitar": (30, ROCK),
    "guitars": (12, ROCK),
    "bridge": (30, CITY),
    "ati": (9, ROCK),
    "amd-graphics": (2, ROCK),
    "JS": (3, CITY),
    "To-Read": (4, CITY),
    "someday": (1, CITY),
}
LISTS = {
    "tag_aliases": (
        "alias,tag\nati,amd-graphics\njs,ecma\necma,JavaScript\nqueens,Queens NY\nsomeday,to read\nx,unused\n"
    ),
    "tags_ignored": "tag\nto read\nnever used\n",
    "tags_kept_apart": "tag\naliens\n",
}


@pytest.fixture(scope="module")
def warehouse(build, tmp_path_factory):
    random, folder = Random(1), tmp_path_factory.mktemp("log")
    posts = [[tag, "misc"] for group in ONE_TAG + TWO_TAGS for tag in group]
    posts += [
        [tag, "misc", *random.sample(partners, 2)] for tag, (count, partners) in USED.items() for _ in range(count)
    ]
    by_user = [(f"user {number}", tags) for number, tags in enumerate(posts)]
    by_user += [("one person", ["bridges", *random.sample(ROCK, 2)]) for _ in range(20)]
    with (folder / "log.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [(user, n, tag, f"2020-{n % 12 + 1}-05") for n, (user, tags) in enumerate(by_user) for tag in tags]
        csv.writer(file).writerows([("user", "resource", "tag", "date"), *rows])
    for name, text in LISTS.items():
        (folder / f"{name}.csv").write_text(text)
    return build(folder / "log.csv", **{name: folder / f"{name}.csv" for name in LISTS})


@pytest.fixture(scope="module")
def tag_of(warehouse):
    return dict(warehouse.execute("select spelling, tag from tag_spellings").fetchall())


@pytest.mark.parametrize("spellings", [*ONE_TAG, ("guitar", "guitars"), ("bridge", "bridges")], ids=str)
def test_one_tag(tag_of, spellings):
    assert len({tag_of[spelling] for spelling in spellings}) == 1


@pytest.mark.parametrize("spellings", [*TWO_TAGS, ("Queen", "queens"), ("cours", "cour")], ids=str)
def test_two_tags(tag_of, spellings):
    assert len({tag_of[spelling] for spelling in spellings}) == 2


def test_an_alias_takes_the_name_at_the_end_of_its_chain(warehouse, tag_of):
    assert [tag_of[each] for each in ("ati", "JS", "queens", "Queen")] == [
        "amd-graphics",
        "JavaScript",
        "Queens NY",
        "Queen",
    ]
    uses = dict(warehouse.execute("select tag, uses from tags").fetchall())
    assert (uses["amd-graphics"], uses["JavaScript"]) == (11, 3)
    assert not {"ati", "ecma", "unused", "never used"} & uses.keys()
    assert "JavaScript" not in tag_of


def test_a_target_that_nobody_typed_can_be_looked_up(warehouse):
    by_target, by_alias = (
        warehouse.execute("from recommend_tags([?])", [tag]).fetchall() for tag in ("javascript", "JS")
    )
    assert by_target == by_alias != []


def test_ignored_tags_and_their_aliases_are_left_out_and_counted(warehouse, tag_of):
    assert not {"To-Read", "someday"} & tag_of.keys()
    counts = "select rows_ignored, rows_skipped, rows_read - rows_used from build_info"
    assert warehouse.execute(counts).fetchall() == [(5, 5, 5)]


def test_a_tag_kept_apart_is_not_suggested_again(warehouse):
    assert warehouse.execute("from merge_suggestions where 'aliens' in (alias, tag)").fetchall() == []
