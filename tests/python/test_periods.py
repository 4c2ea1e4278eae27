"""Synthetic logs of many time scales and sizes, each with planted changes, built with no settings."""

import csv
import random
from collections import Counter
from datetime import date, datetime, timedelta

import pytest

BACKGROUND = [f"tag{number}" for number in range(25)]
RELEASE = datetime(2016, 4, 21)


def moments(first, last, count):
    rng, start = random.Random(first), datetime.fromisoformat(first)
    seconds = int((datetime.fromisoformat(last) - start).total_seconds())
    return sorted(start + timedelta(seconds=rng.randrange(seconds)) for _ in range(count))


def make_posts(times, chances):
    """Each post has two background tags, and each group of tags in `chances(time)` with its chance."""
    rng = random.Random(1)
    return [
        (
            time,
            rng.sample(BACKGROUND, 2)
            + [tag for tags, chance in chances(time) if rng.random() < chance for tag in tags],
        )
        for time in times
    ]


@pytest.fixture(scope="module")
def build_posts(build, tmp_path_factory):
    def write_and_build(posts, **settings):
        path = tmp_path_factory.mktemp("periods") / "log.csv"
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["user", "resource", "tag", "timestamp"])
            writer.writerows(
                [post // 2 % 400, post, tag, time] for post, (time, tags) in enumerate(posts) for tag in tags
            )
        return build(path, **settings)

    return write_and_build


def info(warehouse, columns):
    return warehouse.sql(f"select {columns} from build_info").fetchall()[0]


def column(warehouse, query):
    return [value for (value,) in warehouse.sql(query).fetchall()]


def shifts(warehouse):
    return dict(warehouse.sql("select tag, direction from tag_trends where direction is not null").fetchall())


@pytest.fixture(scope="module")
def papers(build_posts):
    """Twenty years. Conference papers have only a year, and journal articles a month too."""

    def chances(time):
        years = time.year - 2004
        return [(["learning"], 0.01 * years), (["rendering"], 0.2 - 0.01 * years), (["conference"], 0.5)]

    posts = make_posts(moments("2004-01-01", "2024-01-01", 2400), chances)
    return build_posts([(f"{time:%Y}" if "conference" in tags else f"{time:%Y-%m}", tags) for time, tags in posts])


def test_years_show_what_rose_and_faded(papers):
    assert info(papers, "period, periods, frames, rows_rejected, why_no_trends") == ("year", 20, 20, 0, None)
    assert shifts(papers) == {"learning": "rising", "rendering": "falling"}


def test_bare_years_fake_no_season(papers):
    assert column(papers, "select tag from tag_trends where trend_type = 'cyclic'") == []
    assert column(papers, "select tag_a from pair_fits where trend_type = 'cyclic'") == []
    assert column(papers, "select distinct dayofyear(period_start) from tag_history") == [1]


def test_coarse_dates_say_nothing_about_minutes(papers):
    assert column(papers, "select interval_minutes from session_similarity") == []
    assert "dated by the month" in info(papers, "why_no_sessions")[0]


SPRING = make_posts(
    moments("2016-03-01", "2016-06-01", 4000), lambda time: [(["release"], 0.3 if time >= RELEASE else 0.01)]
)


@pytest.fixture(scope="module")
def spring(build_posts):
    return build_posts([(time.date(), tags) for time, tags in SPRING], evaluate=True)


def test_three_months_show_the_week_of_a_release(spring):
    assert info(spring, "period, periods, date_precision") == ("week", 14, "day")
    assert column(spring, "select since from tag_trends where tag = 'release'") == [date(2016, 4, 18)]
    assert shifts(spring)["release"] == "rising"


def test_month_columns_hold_the_month_of_an_exact_date(spring):
    bounds = (date(2016, 3, 1), date(2016, 5, 31), date(2016, 3, 1), date(2016, 5, 1))
    assert info(spring, "first_day, last_day, first_month, last_month") == bounds
    frames = spring.sql("select distinct period_start, month from pair_correlations order by all").fetchall()
    mondays = [date(2016, 3, 7) + timedelta(weeks=week) for week in range(12)]
    assert frames == [(monday, monday.replace(day=1)) for monday in mondays]


@pytest.mark.parametrize(
    ("table", "start", "start_of"),
    [
        ("tag_history", "period_start", lambda day: day - timedelta(day.weekday())),
        ("tag_popularity", "month", lambda day: day.replace(day=1)),
    ],
)
def test_history_is_by_period_and_popularity_by_month(spring, table, start, start_of):
    uses = Counter((tag, start_of(time.date())) for time, tags in SPRING for tag in tags)
    totals = Counter(start_of(time.date()) for time, tags in SPRING for _ in tags)
    rows = spring.sql(f"select (tag, {start}), (uses, resources, share) from {table}").fetchall()
    assert dict(rows) == {key: (count, count, count / totals[key[1]]) for key, count in uses.items()}


def test_dates_without_times_speak_only_of_whole_days(spring):
    assert column(spring, "select interval_minutes from session_similarity") == [1440]


def test_the_evaluation_holds_out_weeks(spring):
    # A fifth of the posts is 18 days' worth, which reaches into the week of 9 May.
    assert column(spring, "select distinct first_test_day from recommendation_evaluation") == [date(2016, 5, 9)]


def test_a_setting_that_left_too_few_periods_is_named(build_posts):
    assert info(build_posts(SPRING, min_months=2), "why_no_trends")[0].splitlines() == [
        "Your log covers 3 months; trends need 6 months.",
        "Try: tagtide build LOG --set period=week --set min_months=null",
    ]


def test_a_small_site_shows_its_new_top_tag(build_posts):
    def chances(time):
        return [(["newcomer", "tag0"], 0.15 * (time.year >= 2022)), (["newcomer"], 0.2 * (time.year >= 2022))]

    site = build_posts(make_posts(moments("2018-01-01", "2024-01-01", 1000), chances))
    assert shifts(site)["newcomer"] == "rising"
    assert column(site, "select direction from pair_trends where (tag_a, tag_b) = ('newcomer', 'tag0')") == ["rising"]


@pytest.fixture(scope="module")
def paused(build_posts):
    """Three years, a pause of four, and half a year, between stray dates. One tag is three months old."""

    def chances(time):
        riser = 0.05 * min(max(time.year - 2009, 0), 4)
        return [(["salt", "pepper"], 0.1), (["riser"], riser), (["young", "tag1"], 0.1 * (time > datetime(2017, 4, 1)))]

    strays = [datetime(1970, 1, 1), datetime(2037, 5, 6)]
    times = moments("2010-01-01", "2013-01-01", 7200) + moments("2017-01-01", "2017-07-01", 1200) + strays
    return build_posts(make_posts(times, chances))


def test_a_pause_is_missing_and_not_zero(paused):
    assert info(paused, "first_month, last_month, periods") == (date(2010, 1, 1), date(2017, 6, 1), 42)
    assert set(column(paused, "select ovl from pair_history('salt', 'pepper')")) == {1}
    assert shifts(paused)["riser"] == "rising"
    assert not {"salt", "pepper"} & set(shifts(paused))


def test_a_tag_three_months_old_is_new_and_has_pairs(paused):
    assert column(paused, "select status from tag_outlook where tag = 'young'") == ["new"]
    assert column(paused, "select direction from tag_changes where tag = 'young'") == ["rising"]
    assert column(paused, "select max(ovl) > 0.3 from pair_history('young', 'tag1')") == [True]


def test_the_window_runs_to_the_end_of_a_thin_tail(build_posts):
    times = moments("2008-01-01", "2010-01-01", 250 * 24) + moments("2010-01-01", "2024-01-01", 10 * 168)
    bookmarks = build_posts(make_posts(times, lambda time: [(["late"], 0.4 * (time.year >= 2021))]))
    assert info(bookmarks, "first_month, last_month") == (date(2008, 1, 1), date(2023, 12, 1))
    assert shifts(bookmarks)["late"] == "rising"


def test_a_log_too_small_for_pairs_names_no_setting(build_posts):
    tiny = build_posts(make_posts(moments("2020-01-01", "2022-01-01", 200), lambda time: []))
    assert info(tiny, "tracked_pairs > 0, why_no_trends") == (
        True,
        "There are no trends of pairs: no two tags are used together 10 times.",
    )
