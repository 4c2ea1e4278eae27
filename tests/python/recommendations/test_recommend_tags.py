import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


def recommend(connection, tags, k=10):
    return connection.execute("from recommend_tags(?, k := ?)", [tags, k]).fetchall()


@pytest.fixture(scope="module")
def common(demo):
    return [tag for (tag,) in demo.sql("select tag from tags order by uses desc, tag limit 30").fetchall()]


def test_one_tag_gives_its_related_tags(demo, common):
    for tag in common:
        stored = demo.execute("select rank, related_tag, score from related_tags where tag = ? order by rank", [tag])
        assert stored.fetchall() == recommend(demo, [tag]) != []


def test_a_last_post_gives_its_resources_recommendations(demo):
    last_posts = demo.sql("""
        select resource_id, list(tag)
        from (select resource_key, unnest(tag_keys) as tag_key from tagtide_internal.srv_last_posts)
        join tagtide_internal.srv_resources using (resource_key)
        join tagtide_internal.srv_tags using (tag_key)
        group by resource_id order by md5(resource_id) limit 20
    """).fetchall()
    assert len(last_posts) == 20
    for resource, tags in last_posts:
        query = "select rank, tag, score from resource_recommendations where resource_id = ? order by rank"
        assert demo.execute(query, [resource]).fetchall() == recommend(demo, tags) != []


def test_any_spelling_in_any_case_is_its_tag(demo):
    spellings = "select spelling, tag from tag_spellings where lower(spelling) <> lower(tag) order by all limit 5"
    pairs = demo.sql(spellings).fetchall()
    assert pairs
    for spelling, tag in pairs:
        assert recommend(demo, [spelling.upper()]) == recommend(demo, [tag])


@settings(max_examples=25, derandomize=True, deadline=None)
@given(data=st.data(), k=st.integers(0, 10))
def test_order_repeats_and_unknown_tags_change_nothing(demo, common, data, k):
    tags = data.draw(st.lists(st.sampled_from(common), max_size=5))
    noisy = data.draw(st.permutations([*tags, *tags, "never used'); --", "", None]))
    answer = recommend(demo, tags)
    assert [rank for rank, _, _ in answer] == list(range(1, 11))
    assert not {tag for _, tag, _ in answer} & set(tags)
    assert recommend(demo, noisy, k) == answer[:k]


def test_trend_counts_add_up_to_pair_fits(demo):
    counted = demo.sql("unpivot trend_counts on shifting, stabilizing, cyclic").select("method, name, value")
    fits = demo.sql("select method, trend_type, count(*) from pair_fits group by all")
    assert set(counted.filter("value > 0").fetchall()) == set(fits.fetchall()) != set()
