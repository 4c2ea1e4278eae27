import csv
from collections import Counter
from datetime import date

import pytest
from conftest import PROJECT

from seeds.generate_demo import ARRIVING_TAG, MOVING_TAG, PERSONAL_TAGS, RENAME, RISING_TOPIC, TOPICS, tags_of


def plain(tag):
    return tag.lower().replace("-", " ")


@pytest.fixture(scope="module")
def topic_of(demo):
    return {plain(tag): topic for tag, topic in demo.execute("select tag, topic from topic_tags").fetchall()}


def test_the_planted_topics_are_found_and_kept_apart(topic_of):
    planted = [[tag for tags in tags_of(topic) for tag in tags] for topic in TOPICS] + [RISING_TOPIC]
    found = [{topic_of[plain(tag)] for tag in tags} for tags in planted]
    assert [len(topics) for topics in found] == [1] * len(planted)
    assert len(set.union(*found)) == len(planted) == len(set(topic_of.values())) - 1


def test_personal_tags_are_general(topic_of):
    general = {tag for tag, topic in topic_of.items() if topic.startswith("general: ")}
    assert general <= set(PERSONAL_TAGS)
    assert len(general) >= 8


def test_the_planted_moves_are_found_and_hardly_any_other(demo, topic_of):
    moves = set(demo.execute("select topic, tag, direction from topic_moves").fetchall())
    planted = {
        (topic_of[neighbour], tag, direction)
        for neighbour, tag, direction in [
            ("climate", MOVING_TAG, "joining"),
            ("hiking", MOVING_TAG, "leaving"),
            ("climate", ARRIVING_TAG, "joining"),
            ("tax", RENAME[0], "leaving"),
            ("tax", RENAME[1], "joining"),
            ("css", "jquery", "leaving"),
            ("recipe", "sourdough", "leaving"),
        ]
    }
    assert planted <= moves
    assert len(moves - planted) <= 1


def test_a_topics_history_is_its_part_of_the_logs_posts(demo, topic_of):
    topic = topic_of["cycling"]
    spellings = "select spelling from tag_spellings join topic_tags using (tag) where topic = ?"
    members = {spelling for (spelling,) in demo.execute(spellings, [topic]).fetchall()}
    posts, topic_posts = Counter(), Counter()
    with (PROJECT / "seeds/demo_log.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            month = date.fromisoformat(row["timestamp"][:8] + "01")
            posts[month] += 1
            topic_posts[month] += not members.isdisjoint(row["tags"].split("|"))
    history = demo.execute("select period_start, uses, share from topic_history where topic = ?", [topic]).fetchall()
    assert sorted(history) == [
        (month, topic_posts[month], topic_posts[month] / posts[month]) for month in sorted(posts)
    ]


def test_the_rising_topic_alone_is_rising(demo, topic_of):
    [(topic, status, share_before, share_now)] = demo.execute(
        "select topic, status, share_before, share_now from topics where status in ('new', 'rising')"
    ).fetchall()
    assert (topic, status) == (topic_of["cycling"], "rising")
    assert share_now > 2 * share_before
    assert demo.execute("select topic from topic_trends where direction = 'rising'").fetchall() == [(topic,)]


def test_a_rename_explains_its_two_moves_and_they_come_last(demo):
    moves = demo.execute("select tag, explained_by from topic_moves order by strength").fetchall()
    assert sorted(moves[:2]) == [RENAME, RENAME[::-1]]
    assert {explained_by for _, explained_by in moves[2:]} == {None}
