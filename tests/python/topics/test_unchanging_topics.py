"""A synthetic log in which only the release numbers change."""

import csv
from random import Random

import pytest

SUBJECTS = [[f"{subject}{number}" for number in range(8)] for subject in ("net", "disk", "sound", "boot", "desk")]
RELEASES = ["1.0", "2.0", "3.0"]


@pytest.fixture(scope="module")
def warehouse(build, tmp_path_factory):
    random = Random(1)
    log = tmp_path_factory.mktemp("log") / "log.csv"
    with log.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["user", "resource", "tag", "timestamp"])
        for post in range(6000):
            month, user = random.randrange(36), random.randrange(400)
            tags = random.sample(random.choice(SUBJECTS), 2) + [RELEASES[month // 12]] * (random.random() < 0.7)
            writer.writerows((user, post, tag, f"{2020 + month // 12}-{month % 12 + 1:02}-15 10:20:30") for tag in tags)
        # One person's import.
        for post in range(6000, 6500):
            writer.writerows((0, post, tag, "2022-11-03 10:20:30") for tag in ("net0", "net1"))
    return build(log)


def test_release_numbers_stay_out_of_the_subjects(warehouse):
    topics = warehouse.execute("select list(tag order by tag) from topic_tags group by topic").fetchall()
    assert sorted(tags for (tags,) in topics) == sorted([RELEASES, *SUBJECTS])


def test_no_tag_moves(warehouse):
    assert warehouse.execute("from topic_moves").fetchall() == []
