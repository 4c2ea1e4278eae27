"""The evaluation of a whole log, against brute force and against a build that never had the test month."""

import csv
import random
from collections import Counter, defaultdict
from math import exp
from statistics import fmean

import duckdb
import pytest
from conftest import run_dbt
from reference_recommenders import Product, Recent, best
from scipy import stats

TEST_MONTH = 20
PROTOCOLS = ["completion", "paper"]
SETTINGS = {"cleaning": "none", "min_resources": 2, "min_months": 6, "min_pair_support": 3}


def make_posts():
    rng = random.Random(5)
    tags = [f"t{number:02}" for number in range(60)]
    posts = []
    for month in range(TEST_MONTH + 1):
        for _ in range(120):
            resource = int(400 * rng.random() ** 2)
            # Each topic drifts along the tags, so that pairs have trends.
            start = resource % 8 * 7 + month // 5
            chosen = {tags[(start + int(rng.expovariate(0.3))) % 60] for _ in range(rng.randint(1, 5))}
            chosen |= {tag for tag in ["everywhere"] if rng.random() < 0.3}
            chosen |= {tag for tag in ["from the future"] if month == TEST_MONTH and rng.random() < 0.5}
            posts.append((month, resource, sorted(chosen)))
    return posts


POSTS = make_posts()
EARLIER = [post for post in POSTS if post[0] < TEST_MONTH]
LATER = POSTS[len(EARLIER) :]


def build_work_files(folder, posts, selection, **settings):
    with open(folder / "log.csv", "w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["user", "resource", "tag", "timestamp"])
        for user, (month, resource, tags) in enumerate(posts):
            time = f"{2020 + month // 12}-{month % 12 + 1:02}-09 {user % 120 // 60:02}:{user % 60:02}:00"
            writer.writerows([user, resource, tag, time] for tag in tags)
    files = {"input": folder / "log.csv", "output": folder / "built.duckdb"}
    result = run_dbt(folder, "run", "--select", *selection.split(), **files, **SETTINGS, **settings)
    assert result.returncode == 0, result.stdout + result.stderr
    work = next(folder.glob("target/work/*/warehouse.duckdb"))
    connection = duckdb.connect(work, read_only=True)
    connection.execute(f"attach '{work.with_name('scratch.duckdb')}' (read_only)")
    connection.execute("set search_path = 'warehouse.main,warehouse.tagtide_internal,scratch.intermediate'")
    return connection


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    return build_work_files(folder, POSTS, "+recommendation_evaluation +srv_tags", evaluate=True, test_months=1)


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    selection = "+related_tags +resource_recommendations +recommend_tags +pair_fits"
    return build_work_files(tmp_path_factory.mktemp("earlier"), EARLIER, selection, fitness_threshold=0.5)


def labelled(connection, table, keys, values):
    joins = " ".join(f"join srv_tags as {key}_ on t.{key} = {key}_.tag_key" for key in keys)
    labels = ", ".join(f"{key}_.tag" for key in keys)
    return connection.sql(f"select {labels}, {values} from {table} as t {joins} order by all").fetchall()


@pytest.mark.parametrize(
    ("evaluated", "served", "keys", "values"),
    [
        ("int_earlier_fits", "int_pair_fits", ["tag_a_key", "tag_b_key"], "method, trend_type, r_squared, forecast"),
        ("int_earlier_priors", "srv_tag_priors", ["tag_key"], "prior, popularity_rank"),
        (
            "(from int_earlier_partners where recommender = 'recent' and tag_key <> partner_key)",
            "srv_tag_partners",
            ["tag_key", "partner_key"],
            "prior, evidence, lift",
        ),
    ],
)
def test_the_evaluation_learns_what_a_log_without_the_test_month_gives(whole, earlier, evaluated, served, keys, values):
    learned = labelled(whole, evaluated, keys, values)
    tags = {row[0] for row in learned}
    assert len(learned) > 20
    assert learned == [row for row in labelled(earlier, served, keys, values) if row[0] in tags]


@pytest.fixture(scope="module")
def queries(whole):
    found = defaultdict(lambda: (set(), set()))
    for tag, protocol, query, is_given in labelled(
        whole, "int_test_tags", ["tag_key"], "protocol, query_key, is_given"
    ):
        found[protocol, query][not is_given].add(tag)
    return {wanted: [tags for (protocol, _), tags in found.items() if protocol == wanted] for wanted in PROTOCOLS}


def test_completion_gives_half_of_each_post(queries):
    posts = [tags for _, _, tags in LATER if len(tags) > 1]
    assert Counter(len(relevant) for _, relevant in queries["completion"]) == Counter(
        len(tags) - len(tags) // 2 for tags in posts
    )
    seen = Counter(frozenset((given | relevant) - {"from the future"}) for given, relevant in queries["completion"])
    assert seen == Counter(frozenset(tags) - {"from the future"} for tags in posts)


def test_the_papers_protocol_gives_the_last_earlier_post(queries):
    expected = []
    for resource, last_tags in {resource: tags for _, resource, tags in EARLIER}.items():
        posts = [tags for _, other, tags in LATER if other == resource]
        agreed = sorted(tag for tag, users in Counter(tag for tags in posts for tag in tags).items() if users > 1)
        if len(posts) >= 3 and agreed:
            expected.append((last_tags, agreed))
    assert len(expected) > 2
    assert sorted((sorted(given), sorted(relevant)) for given, relevant in queries["paper"]) == sorted(expected)


def measure(queries, protocol, recommender):
    popular, results = Recent(EARLIER).prior, []
    for given, relevant in queries[protocol]:
        without = given if protocol == "completion" else ()
        ranked = best(recommender.scores(given), without) or best(popular, without)
        if protocol == "paper" and isinstance(recommender, Recent):
            ranked = best({tag: popular[tag] + 1000 for tag in given}) + ranked
        size = len(relevant)
        results.append((len(relevant & set(ranked[:size])) / size, len(relevant & set(ranked[:10])) / 10))
    return list(zip(*results, strict=True))


@pytest.mark.parametrize(
    ("protocol", "method", "alpha", "threshold"),
    [
        *[(protocol, method, None, None) for protocol in PROTOCOLS for method in ["cosine", "pmi", "recent"]],
        ("completion", "cosine+ovl", 1, 0.7),
        ("completion", "cosine+cf", 0.5, 0.7),
        ("completion", "cosine+rncf", 0.5, 0.5),
        ("paper", "cosine+ncf", 1, 0.7),
    ],
)
def test_metrics_match_brute_force(whole, earlier, queries, protocol, method, alpha, threshold):
    similarity, _, trend_method = method.partition("+")
    fits = "select (tag_a, tag_b), forecast / mean_value from pair_fits where method = ? and r_squared > ?"
    growth = earlier.execute(fits, [trend_method, threshold]).fetchall()
    assert growth or not trend_method
    recommender = Recent(EARLIER) if method == "recent" else Product(EARLIER, similarity, growth, alpha or 0)
    break_even, precision = measure(queries, protocol, recommender)
    baseline, _ = measure(queries, protocol, Product(EARLIER, "cosine"))

    query = """
        from recommendation_evaluation
        where (protocol, method, alpha, fitness_threshold) is not distinct from (?, ?, ?::double, ?::double)
    """
    [row] = whole.sql(query, params=[protocol, method, alpha, threshold]).to_arrow_table().to_pylist()
    expected = {
        "queries": len(baseline),
        "break_even": fmean(break_even),
        "break_even_low": stats.ttest_1samp(break_even, 0).confidence_interval().low,
        "precision_at_10": fmean(precision),
        "break_even_ratio": fmean(break_even) / fmean(baseline),
        "improved": sum(own > base for own, base in zip(break_even, baseline, strict=True)),
        "damaged": sum(own < base for own, base in zip(break_even, baseline, strict=True)),
        "break_even_p_value": None if break_even == baseline else stats.ttest_rel(break_even, baseline).pvalue,
    }
    assert {name: row[name] for name in expected} == pytest.approx(expected, abs=1e-8)


def test_served_lists_match_brute_force(earlier):
    recent, rng = Recent(EARLIER), random.Random(1)
    assert max(map(len, recent.met.values())) > 40
    for given in [["everywhere"], *(rng.sample(sorted(recent.prior), size) for size in [0, 1, 1, 2, 2, 3, 5, 12])]:
        scores = recent.scores(given)
        answer = earlier.execute("select tag, score from recommend_tags(?)", [given]).fetchall()
        assert answer == [(tag, pytest.approx(1 / (1 + exp(-scores[tag])), rel=1e-4)) for tag in best(scores)[:10]]


def test_resources_get_the_recommendations_for_their_last_post(earlier):
    recent = Recent(EARLIER)
    stored = earlier.sql("select resource_id::int, list(tag order by rank) from resource_recommendations group by 1")
    last_posts = {resource: tags for _, resource, tags in EARLIER}
    assert dict(stored.fetchall()) == {key: best(recent.scores(tags))[:10] for key, tags in last_posts.items()}


def test_the_papers_formula_is_served_with_its_trends(tmp_path):
    settings = {"recommender": "cosine", "method": "ovl", "alpha": 1}
    warehouse = build_work_files(tmp_path, EARLIER, "+recommend_tags +pair_fits", **settings)
    growth = warehouse.sql(
        "select (tag_a, tag_b), forecast / mean_value from pair_fits where method = 'ovl'"
    ).fetchall()
    product = Product(EARLIER, "cosine", growth, alpha=1)
    assert len(growth) > 3
    for (tag, _), _ in growth[:4]:
        given = {tag, "everywhere"}
        scores = product.scores(given)
        answer = warehouse.execute("select tag, score from recommend_tags(?, k := 100)", [list(given)]).fetchall()
        expected = {other: exp(scores[other] / len(given)) for other in best(scores, given)}
        assert dict(answer) == pytest.approx(expected, rel=1e-4)
