"""Five posts. Every method predicts the last from the other four."""

from math import exp, log2

import duckdb
import pytest
from conftest import run_dbt
from session_logs import START, moment, open_work_files, write_log

# Ann's ages are one short of squares, so her activations are 1/1000, 1/500 and 1/100.
POSTS = [
    ("ann", "r1", "Red wine", 999_999, ["wine", "food"]),
    ("bob", "r2", "Red fox", 500_000, ["fox", "wild"]),
    ("ann", "r3", "Fox den", 249_999, ["fox", "home"]),
    ("ann", "r4", "Old barn", 9_999, ["home"]),
    ("ann", "r2", "Red fox", 0, ["fox", "home"]),
]
SESSION = {"fox": 1 / 3, "home": 2 / 3}
LONG_TERM = {"wine": 1 / 5, "food": 1 / 5, "fox": 1 / 5, "home": 2 / 5}
# "red" and "fox" are in two posts each, so one shared post is 1 / (2 + 2). The word "fox" names its tag half the
# time and passes that on: home = 1/4 ⊕ 1/2 · 1/4. The resource's only post carries fox and wild.
LHKM = {"fox": 1, "wild": 1, "wine": 1 / 4, "food": 1 / 4, "home": 11 / 32}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("by_hand")
    rows = [(user, resource, tag, START - age, title) for user, resource, title, age, tags in POSTS for tag in tags]
    settings = {"evaluate": True, "suggestion_model": "combination", "as_of": str(moment(START - 600_000))}
    result = run_dbt(folder, "run", input=write_log(folder, rows), output=folder / "built.duckdb", **settings)
    assert result.returncode == 0, result.stdout
    return folder


@pytest.fixture(scope="module")
def work(folder):
    with open_work_files(folder) as connection:
        yield connection


def scores(work, model, column):
    query = f"""
        select distinct tag, {column} from scratch.intermediate.{model} join tagtide_internal.srv_tags using (tag_key)
        where request_key = 2 and {column} <> 0
    """
    return dict(work.execute(query).fetchall())


@pytest.mark.parametrize(
    ("model", "column", "expected"),
    [
        ("int_paper_model_scores", "long_term_score", LONG_TERM),
        ("int_paper_model_scores", "session_score", SESSION),
        ("int_paper_model_scores", "lhkm_score", LHKM),
        # Of Ann's two samples the nearer has Jaccard 1/2 and the further weighs nothing, so the session goes on.
        ("int_paper_model_scores", "combination_score", SESSION),
        ("int_tagrec_scores", "mp_r", {"fox": 1 / 2, "wild": 1 / 2}),
        ("int_tagrec_scores", "bll", {"wine": 1 / 16, "food": 1 / 16, "fox": 2 / 16, "home": 12 / 16}),
        # Association adds 1/2 · 1 + 1/2 · 1/2 to fox and 1/2 · 1/3 to home, which brings the sum to 23/12.
        (
            "int_tagrec_scores",
            "bll_ac_mp_r",
            {"wine": 0.75 / 46, "food": 0.75 / 46, "fox": 10.5 / 46 + 1 / 4, "home": 11 / 46, "wild": 1 / 4},
        ),
    ],
)
def test_scores(work, model, column, expected):
    assert scores(work, model, column) == pytest.approx(expected, rel=1e-5)


def test_yxhd_scores(work):
    # Ann counts for 0.7 and Bob for 0.3. Each word's factor is 1 + P(w | t) / 0.01.
    expected = {"fox": 0.29 * 31 * 101, "wild": 0.15 * 31 * 31, "home": 0.28 * 36, "wine": 0.14 * 71, "food": 0.14 * 71}
    found = scores(work, "int_yxhd_scores", "log_score")
    assert {tag: exp(score) for tag, score in found.items()} == pytest.approx(expected, rel=1e-5)


def test_metrics(work):
    # The two tests are Ann's last posts. Her long-term lists are food, fox, HOME, wine and HOME, food, FOX, wine.
    # MP_r has no answer for the first, and FOX, wild for the second.
    query = """
        select test_posts, coverage, break_even, f1_at_5, ndcg_at_10 from prediction_evaluation where method = ?
    """
    ideal = 1 + 1 / log2(3)
    assert work.execute(query, ["long_term"]).fetchall() == [
        pytest.approx((2, 1, 1 / 4, 2 * 0.3 / 1.3, (1 / 2 + 1.5 / ideal) / 2), abs=1e-6)
    ]
    assert work.execute(query, ["mp_r"]).fetchall() == [
        pytest.approx((2, 1 / 2, 1 / 4, 2 * 0.1 * 0.25 / 0.35, 1 / ideal / 2), abs=1e-6)
    ]


@pytest.mark.parametrize(("user", "expected"), [("ann", SESSION), ("cy", LHKM)])
def test_the_setting_serves_the_papers_combination(folder, user, expected):
    with duckdb.connect(folder / "built.duckdb", read_only=True) as warehouse:
        found = warehouse.execute("select tag, score from suggest_tags(?, 'r2', at_time := ?)", [user, moment(START)])
        assert dict(found.fetchall()) == pytest.approx(expected, rel=1e-5)


def test_predictions_at_an_earlier_as_of_know_only_the_first_post(work):
    assert work.execute("select * from user_predictions order by rank").fetchall() == [
        ("ann", 1, "food", 0.5, False),
        ("ann", 2, "wine", 0.5, False),
    ]
