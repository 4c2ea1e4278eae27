from datetime import date

import numpy as np
import pytest

from seeds.generate_demo import PLANTED


def rows(warehouse, query, *parameters):
    return warehouse.execute(query, parameters).fetchall()


@pytest.mark.parametrize("planted", PLANTED, ids=lambda planted: " + ".join(planted.tags))
def test_planted_change_appears_under_its_type(demo, planted):
    subject, chosen = ("pair", "tag_a = ? and tag_b = ?") if len(planted.tags) == 2 else ("tag", "tag = ?")
    chosen, tags = f"{chosen} and explained_by is null", sorted(planted.tags)
    trends = rows(demo, f"select trend_type, direction, peak_month from {subject}_trends where {chosen}", *tags)
    bursts = rows(demo, f"select first_month from {subject}_bursts where {chosen}", *tags)
    if planted.kind == "burst":
        assert (trends, bursts) == ([], [(date(planted.year, planted.peak_month, 1),)])
    else:
        assert (planted.kind, planted.direction, planted.peak_month) in trends


def test_trends_for_takes_any_spelling_and_either_side_of_a_pair(demo):
    expected = rows(
        demo,
        "select if(tag_a = 'gift', tag_b, tag_a), q_value from pair_trends where 'gift' in (tag_a, tag_b) "
        "order by strength desc",
    )
    assert expected[0][0] == "egg"
    assert rows(demo, "select partner, q_value from trends_for('GIFTS')") == expected
    assert rows(demo, "select partner from trends_for('egg') where peak_month = 4") == [("gift",)]


def test_pair_history_fills_in_zeros_beside_the_least_squares_line(demo):
    stored = dict(rows(demo, "select frame, rncf from pair_correlations where tag_a = 'battery' and tag_b = 'solar'"))
    frames, values, fitted = np.array(
        rows(demo, "select frame, correlation, fitted from pair_history('Solar', 'battery')")
    ).T
    assert list(frames) == list(range(1, 47))
    assert list(values) == [stored.get(frame, 0) for frame in frames]
    assert fitted == pytest.approx(np.clip(np.polyval(np.polyfit(frames, values, 1), frames), 0, 1), abs=1e-6)
    assert rows(demo, "select count(*), min(correlation) from pair_history('egg', 'gift')") == [(46, 0)]


@pytest.mark.parametrize("call", ["trends_for('no such')", "trends_for(null)", "pair_history('gift', 'no such')"])
def test_an_unknown_tag_gives_no_rows(demo, call):
    assert rows(demo, f"from {call}") == []


def test_recent_change_has_a_direction_only_where_it_holds_up(demo):
    changes = dict(rows(demo, "select tag, direction from tag_changes"))
    assert (changes["jquery"], changes["pumpkin"]) == ("falling", None)


def test_the_outlook_says_what_each_tag_is_doing_now(demo):
    outlooks = {tag: rest for tag, *rest in rows(demo, "select tag, status, since, explained_by from tag_outlook")}
    assert outlooks["heat pump"] == ["new", date(2024, 7, 1), None]
    assert outlooks["real estate"] == ["rising", date(2023, 7, 1), "housing"]
    assert "housing" not in outlooks
    statuses = [outlooks[tag][0] for tag in ("rust", "jquery", "pumpkin", "eclipse")]
    assert statuses == ["rising", "fading", "steady", "steady"]


def test_a_rename_explains_both_of_its_tags_and_sorts_last(demo):
    last = rows(demo, "select tag, direction, explained_by from tag_trends order by strength limit 2")
    assert sorted(last) == [("housing", "falling", "real estate"), ("real estate", "rising", "housing")]


def test_bursts_say_whether_they_ended(demo):
    kinds = dict(rows(demo, "select tag, kind from tag_bursts"))
    assert [kinds[tag] for tag in ("eclipse", "heat pump", "real estate")] == ["burst", "ongoing", "arrival"]
    assert "rust" not in kinds


def test_correlations_for_gives_a_tags_pairs_from_both_sides(demo):
    sides = "select distinct tag_a = 'gift' from pair_correlations where 'gift' in (tag_a, tag_b)"
    expected = """
        select if(tag_a = 'gift', tag_b, tag_a), * exclude (tag_a, tag_b)
        from pair_correlations where 'gift' in (tag_a, tag_b) order by all
    """
    assert len(demo.sql(sides).fetchall()) == 2
    assert demo.sql("from correlations_for('Gift') order by all").fetchall() == demo.sql(expected).fetchall()
    assert demo.sql("from correlations_for('no such')").fetchall() == []
