import csv
import re
from contextlib import chdir
from datetime import date, timedelta
from random import Random

import pytest
from conftest import PROJECT

from seeds.generate_demo import DUPLICATE, RENAME
from tagtide.readers import read_small_table

WEEKS, CHANGE = 24, 12
MONDAY = date(2021, 1, 4)


@pytest.fixture(scope="module")
def weekly(build, tmp_path_factory):
    """A synthetic log of under 1,000 posts. Each subject has its own partners, but the two printers share theirs."""
    random, log = Random(2), tmp_path_factory.mktemp("log") / "log.csv"
    rows = []
    for week in range(WEEKS):
        is_late = week >= CHANGE
        subjects = [("screen", "display" if is_late else "monitor")] * 3
        subjects += [("ipod", "ipod")] * 3 * (not is_late) + [("yoga", "yoga")] * 3 * is_late
        subjects += [("release", "v2.0")] * (1 if is_late else 4) + [("release", "v3.0")] * 7 * is_late
        subjects += [("web", random.choice(["js", "javascript", "javascript"])) for _ in range(8)]
        subjects += [("drink", random.choice(["whisky", "whisky", "whiskey"])) for _ in range(3)]
        subjects += [("printer", random.choice(["brother", "epson"])) for _ in range(8)]
        for number, (subject, tag) in enumerate(subjects):
            partners = [f"{subject} {word}" for word in random.sample(["help", "error", "setup", "advice", "price"], 2)]
            if subject == "printer" and random.random() < 0.4:
                partners.append({"brother": "toner", "epson": "ink"}[tag])
            day = MONDAY + timedelta(weeks=week, days=number % 7)
            rows += [(f"{week}.{number}", each, day) for each in (tag, *partners)]
    with log.open("w", newline="") as file:
        csv.writer(file).writerows([("resource", "tag", "date"), *rows])
    return build(log)


def test_a_rename_and_a_release_are_told_apart_and_a_coincidence_is_neither(weekly):
    changed_on = MONDAY + timedelta(weeks=CHANGE)
    assert weekly.execute("select old_tag, new_tag, changed_on, kind from tag_successions order by 1").fetchall() == [
        ("monitor", "display", changed_on, "rename"),
        ("v2.0", "v3.0", changed_on, "release"),
    ]


def test_duplicates_rank_above_siblings_and_releases(weekly):
    best = weekly.execute("select alias, tag from merge_suggestions order by score desc limit 3").fetchall()
    assert set(best) == {("js", "javascript"), ("whiskey", "whisky"), ("monitor", "display")}


def test_the_demos_rename(demo):
    assert demo.execute(
        "select old_tag, new_tag, changed_on from tag_successions where kind = 'rename'"
    ).fetchall() == [(*RENAME, date(2023, 7, 1))]


def test_the_demos_duplicate_comes_first_with_its_evidence(demo):
    reason = "alike in name (short form), same partners, same title words, same resources, seldom in one post"
    best = demo.execute("select tag, alias, reason from merge_suggestions order by score desc limit 1").fetchall()
    assert best == [(*DUPLICATE, reason)]


def test_the_documented_copy_writes_a_file_of_aliases(demo, tmp_path):
    [statement] = re.findall(r"```sql\n(copy.*?)```", (PROJECT / "docs/vocabulary.md").read_text(), re.DOTALL)
    with chdir(tmp_path):
        demo.execute(statement)
    assert DUPLICATE[::-1] in map(tuple, read_small_table(tmp_path / "aliases.csv", ["alias", "tag"]))
