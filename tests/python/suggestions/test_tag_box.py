"""A synthetic Q&A site with bodies, an abandoned tag and a spammer, as a tag box would ask about it."""

import random
from math import exp

import pytest
from session_logs import START, write_csv

# Each tag has a word that the bodies use for it.
SUBJECTS = {
    "mapping": "atlas",
    "library": "shelf",
    "machine-learning": "gradient",
    "time series analysis": "seasonal",
    "weather": "drizzle",
    "music": "chord",
    "mail": "envelope",
    "marathon": "runner",
}
SENTENCE = "my landlord never returned the deposit"
SECRET = "hunter2xyzzy"
DAY = 86400


def questions():
    rng = random.Random(2)
    for number in range(900):
        tags = rng.sample(sorted(SUBJECTS), 2)
        body = f"<div class='weather'>About the {SUBJECTS[tags[0]]} &amp; {SUBJECTS[tags[1]]}: {SENTENCE}.</div>"
        title = f"Help with {tags[0]}" if rng.random() < 0.5 else "Help"
        tags += ["popular"] * (rng.random() < 0.5)
        yield f"u{rng.randrange(300)}", f"q{number}", ";".join(tags), START + number * DAY, title, body
    for number in range(60):
        yield f"u{number}", f"old{number}", "kayak;old", START + number * 5 * DAY, "Help", "Paddles"
    for number in range(12):
        yield f"u{number}", f"new{number}", "kayak;new", START + (800 + number * 8) * DAY, "Help", "Paddles"
    yield "u1", "rare", "mango;ML", START, "Help", f"My password is {SECRET}"
    for number in range(200):
        title = f"Help with {rng.choice(sorted(SUBJECTS))}"
        yield "spammer", f"s{number}", "popular;spam", START + 899 * DAY + number * 4000, title, "Cheap gradient pills"


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    log = write_csv(folder / "log.csv", ["user", "id", "tags", "date", "Title", "Body"], questions())
    return build(log, tag_aliases=write_csv(folder / "aliases.csv", ["alias", "tag"], [("ML", "machine-learning")]))


def suggest(site, user="newcomer", **named):
    arguments = "".join(f", {name} := ?" for name in named)
    query = f"select tag, score, reason from suggest_tags(?, null{arguments})"
    return site.execute(query, [user, *named.values()]).fetchall()


def tags_of(rows):
    return [row[0] for row in rows]


@pytest.mark.parametrize(
    "relation",
    [
        "(select related_tag as tag, rank from related_tags where tag = 'popular')",
        "recommend_tags(['popular'])",
        "recommend_tags([])",
        "(from resource_recommendations where resource_id like 'q%')",
        "(from user_predictions where user_id <> 'spammer')",
        "suggest_tags('newcomer', 'new question')",
        "suggest_tags('newcomer', 'new question', given := ['popular'])",
        "suggest_tags('newcomer', 'new question', title := 'Help with mail', text := 'Cheap gradient pills')",
    ],
)
def test_one_account_cannot_sway_what_others_are_shown(site, relation):
    tags = tags_of(site.execute(f"select tag from {relation} where rank <= 5").fetchall())
    assert len(tags) >= 5
    assert "spam" not in tags


def test_that_account_still_gets_its_own_tags(site):
    assert set(tags_of(suggest(site, "spammer", k=2))) == {"popular", "spam"}


def test_a_tag_in_use_outranks_an_abandoned_one(site):
    query = "select related_tag from related_tags where tag = 'kayak' order by rank"
    assert tags_of(site.execute(query).fetchall()) == ["new", "old"]


@pytest.mark.parametrize(
    ("text", "tag", "reason"),
    [
        ("Which chords?", "music", "goes with words of the text"),
        ("<a href='weather/drizzle'>Envelopes</a><script>drizzle</script>", "mail", "goes with words of the text"),
        ("[Shelf](https://drizzle.example/weather)", "library", "goes with words of the text"),
        ("Two public LIBRARIES", "library", "named in the text"),
        ("If a <b then I mapped it", "mapping", "named in the text"),
        ("A time-series analysis", "time series analysis", "named in the text"),
    ],
)
def test_a_text_is_read_without_markup_and_in_any_form_of_its_words(site, text, tag, reason):
    found = {tag: reason for tag, _, reason in suggest(site, text=text) if "text" in reason and tag != "popular"}
    assert next(iter(found.items())) == (tag, reason)
    assert "weather" not in tags_of(suggest(site, text=text, k=2))


def test_a_text_is_read_only_so_far(site):
    padding = "lorem " * 500
    assert suggest(site, text=padding + "chord " * 100_000) == suggest(site, text=padding)
    assert suggest(site, text=padding[:-6] + "chord") != suggest(site, text=padding)


def test_no_text_reaches_the_warehouse(site):
    for (table,) in site.execute("select schema_name || '.' || table_name from duckdb_tables()").fetchall():
        query = f"select count(*) from {table} as row where regexp_matches(row::varchar, 'landlord|hunter2|drizzl')"
        assert site.execute(query).fetchall() == [(0,)], table
    assert suggest(site, text=SECRET) == suggest(site, text="unheardof")


@pytest.mark.parametrize(
    ("prefix", "expected"),
    [
        ("MA", {"mapping", "machine-learning", "mail", "marathon", "mango"}),
        ("ml", {"machine-learning"}),
        (" machine l", {"machine-learning"}),
        ("time-s", {"time series analysis"}),
        ("%", set()),
        ("zebra", set()),
    ],
)
def test_a_prefix_keeps_every_tag_with_such_a_spelling_and_no_other(site, prefix, expected):
    assert sorted(tags_of(suggest(site, prefix=prefix))) == sorted(expected)


def test_a_prefix_changes_no_score_and_leaves_out_given_tags(site):
    narrowed = suggest(site, text="envelope", prefix="ma", given=["marathon"])
    assert narrowed[0] in suggest(site, text="envelope", given=["marathon"])
    assert narrowed[0][0] == "mail"
    assert sorted(tags_of(narrowed[1:])) == ["machine-learning", "mango", "mapping"]
    assert suggest(site, prefix="") == suggest(site)


def test_no_reason_names_evidence_that_the_request_lacks(site):
    reasons = {reason for _, _, reason in suggest(site, title="Help with mail", k=100)}
    assert "named in the title or URL" in reasons
    assert [reason for reason in reasons if not reason.endswith(("title or URL", "on the site"))] == []


@pytest.mark.parametrize("tag", ["music", "mango"])
def test_an_explanation_adds_up_to_the_score(site, tag):
    query = "select sum(contribution), list(signal) from explain_suggestion('u5', null, ?, text := 'chord')"
    [(logit, signals)] = site.execute(query, [tag.upper()]).fetchall()
    assert suggest(site, "u5", text="chord", prefix=tag)[0][1] == pytest.approx(1 / (1 + exp(-logit)), rel=1e-5)
    assert ("goes_with_words" in signals) == (tag == "music")
