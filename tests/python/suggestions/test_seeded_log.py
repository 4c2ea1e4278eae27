"""Sessions and suggestions on one synthetic log, against brute force and against each other."""

import random
from collections import defaultdict
from statistics import mean

import duckdb
import numpy as np
import pytest
from conftest import run_dbt
from reference_sessions import bll_ac_mp_r, histories_of, posts_of, session_goes_on, sessions_of, user_similarity
from session_logs import moment, open_work_files, seeded_rows, text_of, write_log_with_texts, write_requests

ROWS = seeded_rows()
POSTS = posts_of(ROWS)
HISTORIES = histories_of(ROWS)
END = max(post.end for post in POSTS) + 1
# The start of a post that comes while another of its user's is still open.
CUT = next(
    post.start
    for before, post in zip(HISTORIES["u0"][100:], HISTORIES["u0"][101:], strict=False)
    if before.start < post.start < before.end
)
REPLAYED = POSTS[::40] + [post for post in POSTS if CUT - 86400 < post.start <= CUT]
REQUESTS = [
    *{(post.user, post.resource, post.start, None, None, None): None for post in REPLAYED if post.user},
    ("newcomer", "new page", CUT, "On futures and jazz", None, None),
    ("newcomer", "other page", CUT, None, "Futures, last pages and topic1", None),
    ("newcomer", "new page", CUT, None, None, "f"),
    ("newcomer", "new page", END, "Machine learning, at last", None, None),
    ("newcomer", "new page", END, None, "Notes on ovens", "o"),
    ("u1", "https://site1.example/99", END, None, None, None),
    ("nobody", "nothing", END, None, None, None),
]
ANSWERS = "select user_id, resource_id, requested_at, rank, tag, score, reason from requested_suggestions"


def run(folder, rows, *arguments, **settings):
    files = {"input": write_log_with_texts(folder, rows), "requests": write_requests(folder, REQUESTS)}
    result = run_dbt(folder, "run", *arguments, output=folder / "built.duckdb", **files, **settings)
    assert result.returncode == 0, result.stdout
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return run(tmp_path_factory.mktemp("seeded"), ROWS, evaluate=True)


@pytest.fixture(scope="module")
def warehouse(folder):
    with duckdb.connect(folder / "built.duckdb", read_only=True) as connection:
        yield connection


@pytest.fixture(scope="module")
def work(folder):
    with open_work_files(folder) as connection:
        yield connection


def suggest(warehouse, user, resource, **named):
    arguments = "".join(f", {name} := ?" for name in named)
    return warehouse.execute(f"from suggest_tags(?, ?{arguments})", [user, resource, *named.values()]).fetchall()


def tags_of(suggestions):
    return [tag for _, tag, _, _ in suggestions]


def test_sessions_agree_with_brute_force(warehouse):
    expected = [
        (user, number, moment(posts[0].start), moment(max(post.end for post in posts)), len(posts))
        for user in sorted(HISTORIES)
        for number, posts in enumerate(sessions_of(HISTORIES[user]), 1)
    ]
    assert warehouse.execute("from sessions order by user_id, session_number").fetchall() == expected


def test_similarity_agrees_with_brute_force(warehouse):
    expected = {
        minutes: mean(found for posts in HISTORIES.values() if (found := user_similarity(posts, minutes)) is not None)
        for minutes in [10, 30, *range(144, 1441, 144)]
    }
    found = warehouse.execute("select interval_minutes, mean_jaccard from session_similarity").fetchall()
    assert dict(found) == pytest.approx(expected)


def test_in_session_agrees_with_brute_force(warehouse):
    expected = {user: session_goes_on(posts, END) for user, posts in HISTORIES.items()}
    assert set(expected.values()) == {True, False}
    assert dict(warehouse.execute("select user_id, in_session from user_predictions").fetchall()) == expected


def test_the_baseline_agrees_with_brute_force(work):
    found = defaultdict(dict)
    for *request, tag, score in work.execute("""
        select user_id, resource_id, requested_at, tag, bll_ac_mp_r
        from scratch.intermediate.int_tagrec_scores
        join scratch.intermediate.int_prediction_tests using (request_key)
        join tagtide_internal.srv_users using (user_key)
        join tagtide_internal.srv_tags using (tag_key)
    """).fetchall():
        found[tuple(request)][tag] = score
    assert len(found) > 100
    for request, scores in found.items():
        assert scores == pytest.approx(bll_ac_mp_r(POSTS, *request))


def test_the_macro_agrees_with_requested_suggestions(warehouse):
    query = f"{ANSWERS} where (user_id, resource_id, requested_at, prefix) is not distinct from (?, ?, ?, ?) order by 4"
    for user, resource, time, title, text, prefix in REQUESTS:
        stored = warehouse.execute(query, [user, resource, moment(time), prefix]).fetchall()
        served = suggest(warehouse, user, resource, at_time=moment(time), title=title, text=text, prefix=prefix)
        assert served == [row[3:] for row in stored]
    assert len(stored) == 10


def test_the_macro_agrees_with_user_predictions(warehouse):
    for user in HISTORIES:
        stored = warehouse.execute("select rank, tag, score from user_predictions where user_id = ? order by 1", [user])
        assert stored.fetchall() == [row[:3] for row in suggest(warehouse, user, None)]


def test_the_evaluation_measures_what_the_macro_serves(work):
    evaluated = work.execute("""
        select user_id, resource_id, requested_at, title, map_from_entries(list((tag, score)))
        from scratch.intermediate.int_blend_scores
        join scratch.intermediate.int_prediction_tests using (request_key)
        join tagtide_internal.srv_users using (user_key)
        join tagtide_internal.srv_tags using (tag_key)
        where request_key <= 8
        group by all
    """).fetchall()
    assert len(evaluated) == 8
    for user, resource, time, title, scores in evaluated:
        served = suggest(work, user, resource, at_time=moment(time), title=title, text=text_of(resource, title))
        assert {tag: score for _, tag, score, _ in served} == scores


@pytest.mark.parametrize("metric", ["break_even", "ndcg_at_10"])
def test_the_blend_wins_on_a_log_that_its_priors_never_saw(warehouse, metric):
    """A resource here has so few tags that any list of five holds them, so only their order tells methods apart."""
    assert warehouse.execute(f"select arg_max(method, {metric}) from prediction_evaluation").fetchall() == [("blend",)]


def test_scores_are_near_the_share_that_is_right(warehouse):
    query = "select expected_precision_at_5, precision_at_5 from prediction_evaluation where method = 'blend'"
    [(promised, reached)] = warehouse.execute(query).fetchall()
    assert promised == pytest.approx(reached, rel=0.12)


def test_the_interval_of_f1_agrees_with_a_bootstrap(work):
    query = "select precision_at_5, recall_at_5 from scratch.intermediate.int_prediction_hits where method = 'bll'"
    posts = np.array(work.execute(f"{query} order by request_key").fetchall())
    precision, recall = np.random.default_rng(1).choice(posts, (4000, len(posts))).mean(axis=1).T
    expected = np.quantile(2 * precision * recall / (precision + recall), [0.025, 0.975])
    [found] = work.execute(
        "select f1_at_5_low, f1_at_5_high from prediction_evaluation where method = 'bll'"
    ).fetchall()
    assert found == pytest.approx(expected, abs=0.005)


def rewritten_future():
    """Other tags and titles, one of them a word of an earlier request, and new users that shift every key."""
    rng = random.Random(1)
    future = [row for row in ROWS if row[3] >= CUT]
    return [
        (user, resource, rng.choice(["futures", "a", "oven", "last pages"]), time, "A")
        for user, resource, _, time, _ in future
    ] + [(f"a{number}", "new page", "futures", CUT + number, "Bread") for number in range(300)]


def deleted_future():
    """All but one last post, without which the log would end and get its closing checkpoint."""
    return [("u9", "last page", "last", END, "Last")]


@pytest.mark.parametrize("future", [rewritten_future, deleted_future])
def test_neither_features_nor_weights_depend_on_the_future(warehouse, tmp_path, future):
    rows = [row for row in ROWS if row[3] < CUT] + future()
    # Deleting the rest of an open post ends it, so that one request's past is not the same.
    until = moment(CUT if future is rewritten_future else CUT - 1800)
    query = f"{ANSWERS} where requested_at <= ? order by all"
    with open_work_files(run(tmp_path, rows, "--select", "+requested_suggestions")) as altered:
        expected = warehouse.execute(query, [until]).fetchall()
        assert len(expected) > 100
        assert altered.execute(query, [until]).fetchall() == expected
        later = f"{ANSWERS} where requested_at > ? order by all"
        assert altered.execute(later, [moment(CUT)]).fetchall() != warehouse.execute(later, [moment(CUT)]).fetchall()


def test_a_newcomer_on_a_new_resource_is_answered_from_its_title(warehouse):
    best = suggest(warehouse, "newcomer", "new page", title="MACHINE learning, at last")[0]
    assert (best[1], best[3]) == ("machine-learning", "named in the title or URL")


def test_a_new_resource_is_answered_from_its_url(warehouse):
    assert tags_of(suggest(warehouse, "newcomer", "https://www.site1.example/99", k=1))[0] in {
        "bread",
        "yeast",
        "oven",
        "recipe",
    }


def test_a_newcomer_gets_the_resources_main_tag(warehouse):
    assert tags_of(suggest(warehouse, "newcomer", "https://site3.example/1", k=1)) == ["piano"]


def test_given_tags_steer_the_list_and_are_never_repeated(warehouse):
    tags = tags_of(suggest(warehouse, "newcomer", "new page", given=["JAZZ", " Piano", "jazz", "unheard of", None]))
    assert set(tags[:2]) == {"vinyl", "live"}
    assert len(tags) == 10
    assert not {"jazz", "piano"} & set(tags)


def test_nothing_is_known_before_the_first_post(warehouse):
    first = POSTS[0]
    assert suggest(warehouse, first.user, first.resource, at_time=moment(first.start), title="jazz") == []


def test_a_time_may_be_text_or_name_its_zone(warehouse):
    request = "'u0', 'https://site3.example/1'"
    warehouse.execute("set TimeZone = 'Asia/Tokyo'")
    zoned = warehouse.execute(f"from suggest_tags({request}, at_time := timestamptz '{moment(CUT)}+00')").fetchall()
    assert zoned == warehouse.execute(f"from suggest_tags({request}, at_time := '{moment(CUT)}')").fetchall() != []
