"""Logs and settings at the edges: what is answered, and what is said when nothing can be."""

import shutil

import duckdb
import pytest

SPELLINGS = ["Straße", "οδός", "kırmızı", "İzmir", "12.10", "2020"]


@pytest.fixture(scope="module")
def build_rows(build, tmp_path_factory):
    def build_from(rows, **settings):
        log = tmp_path_factory.mktemp("odd") / "log.csv"
        log.write_text("\n".join(["resource,tag,timestamp", *rows]), "utf-8")
        return build(log, **settings)

    return build_from


@pytest.fixture(scope="module")
def four_months(build_rows, tmp_path_factory):
    """Each spelling always comes with a partner of its own."""
    rows = [
        f"{place}-{month},{tag},2020-0{month}-01"
        for place, spelling in enumerate(SPELLINGS)
        for tag in (spelling, f"partner{place}")
        for month in range(1, 5)
    ]
    requests = tmp_path_factory.mktemp("requests") / "requests.csv"
    requests.write_text("user,resource,timestamp\n,0-1,\n,0-1,2020-04-01 00:00:01\n,1-1,\n")
    lowered = {"min_resources": 1, "min_months": 1, "min_pair_support": 0}
    return build_rows(rows, requests=requests, time_zone="Asia/Tokyo", **lowered)


@pytest.fixture(scope="module")
def with_a_trend_for_each(four_months, tmp_path_factory):
    """A copy in which every pair is listed as a trend, since four months have none."""
    [(path,)] = four_months.sql(
        "select path from duckdb_databases() where database_name = current_database()"
    ).fetchall()
    copy = duckdb.connect(shutil.copy(path, tmp_path_factory.mktemp("trends")))
    pairs = "select tag, related_tag from related_tags where tag < related_tag"
    copy.execute(f"insert into pair_trends (tag_a, tag_b) {pairs}")
    return copy


def why_no_trends(warehouse):
    [(why,)] = warehouse.sql("select why_no_trends from build_info").fetchall()
    return why


@pytest.mark.parametrize(
    ("place", "typed"), list(enumerate(["'STRASSE'", "'ΟΔΌΣ'", "'KIRMIZI'", "'izmir'", "12.10", "2020"]))
)
def test_macros_take_any_letter_case_and_numbers(four_months, with_a_trend_for_each, place, typed):
    assert four_months.sql(f"select tag from recommend_tags([{typed}])").fetchall() == [(f"partner{place}",)]
    assert four_months.sql(f"select ovl from pair_history({typed}, 'partner{place}')").fetchall() == [(1,), (1,)]
    assert with_a_trend_for_each.sql(f"select partner from trends_for({typed})").fetchall() == [(f"partner{place}",)]


def test_a_request_with_no_time_is_answered_at_as_of(four_months):
    for resource in ("0-1", "1-1"):
        stored = four_months.sql(f"""
            select rank, tag, score, reason from requested_suggestions
            where resource_id = '{resource}' and requested_at = '2020-04-01 00:00:01' order by rank
        """).fetchall()
        assert len(stored) == 10
        assert stored == four_months.sql(f"from suggest_tags(null, '{resource}')").fetchall()


@pytest.mark.parametrize(
    ("at_time", "is_after_the_first_post"),
    [
        ("'2019-12-31T18:00:00Z'", True),
        ("'2019-12-31 13:00:00.5-05:00'", True),
        ("timestamptz '2019-12-31 18:00:00+00'", True),
        ("'2020-01-01T03:00:00+14:00'", False),
        ("'2019-12-31 18:00:00'", False),
        ("date '2019-12-31'", False),
    ],
)
def test_a_time_is_read_in_its_own_zone_or_else_the_builds(four_months, at_time, is_after_the_first_post):
    """The first post is at midnight in Tokyo, which is 15:00 UTC on the day before."""
    answer = four_months.sql(f"from suggest_tags(null, '0-1', at_time := {at_time})").fetchall()
    assert bool(answer) == is_after_the_first_post


def test_a_window_too_short_to_test_says_so(four_months):
    assert why_no_trends(four_months) == "Your log covers 4 months; trends need 6 months."


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"cleaning": "paper"}, "cleaning=none"),
        ({"max_tags_per_post": 1}, "max_tags_per_post=2"),
        ({"first_month": "2030-01", "last_month": "2032-01"}, "first_month=null --set last_month=null"),
    ],
)
def test_the_setting_that_emptied_the_tables_is_named(build_rows, settings, advice):
    rows = [f"{month},{tag},2020-0{month}-01" for month in range(1, 8) for tag in ("***", "?")]
    assert why_no_trends(build_rows(rows, **settings)).endswith(f"\nTry: tagtide build LOG --set {advice}")
