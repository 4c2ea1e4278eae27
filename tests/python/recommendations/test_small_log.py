"""One day's log with no users, worked by hand. Resource 5 got its two tags one at a time."""

from math import log, sqrt

import pytest

LOG = """resource,tag,timestamp
1,a,2024-03-01 10:00:00
1,b,2024-03-01 10:00:00
2,a,2024-03-01 11:00:00
2,b,2024-03-01 11:00:00
3,a,2024-03-01 12:00:00
3,c,2024-03-01 12:00:00
4,d,2024-03-01 13:00:00
5,e,2024-03-01 14:00:00
5,f,2024-03-01 15:00:00
"""


@pytest.fixture(scope="module")
def log_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("small") / "log.csv"
    path.write_text(LOG)
    return path


def test_the_default_answers_every_resource(build, log_file):
    warehouse = build(log_file, evaluate=True)
    related = warehouse.sql("select tag, string_agg(related_tag, '' order by rank) from related_tags group by tag")
    assert dict(related.fetchall()) == {"a": "bc", "b": "a", "c": "a", "e": "f", "f": "e"}
    lists = "select resource_id, string_agg(tag, '' order by rank) from resource_recommendations group by 1"
    # d has no partner, so resource 4 gets the other tags by use.
    assert dict(warehouse.sql(lists).fetchall()) == {"1": "c", "2": "c", "3": "b", "4": "abcef", "5": "e"}
    # One month leaves nothing to learn from, and so nothing to measure.
    assert warehouse.sql("from recommendation_evaluation").fetchall() == []


@pytest.mark.parametrize(
    ("recommender", "a_with_b", "a_with_c"),
    [("cosine", 2 / sqrt(3 * 2), 1 / sqrt(3 * 1)), ("pmi", log(5 * 2 / (3 * 2)), log(5 * 1 / (3 * 1)))],
)
def test_the_papers_product(build, log_file, recommender, a_with_b, a_with_c):
    warehouse = build(log_file, recommender=recommender)
    related = warehouse.sql("select related_tag, score from related_tags where tag = 'a' order by rank").fetchall()
    assert related == [("b", pytest.approx(a_with_b + 1e-4, 1e-5)), ("c", pytest.approx(a_with_c + 1e-4, 1e-5))]
    # b and c never met, so their factor is the floor.
    product = (a_with_c + 1e-4) * 1e-4
    assert warehouse.sql("from recommend_tags(['a', 'b'])").fetchall() == [(1, "c", pytest.approx(sqrt(product), 1e-5))]
