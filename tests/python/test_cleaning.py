import re
import unicodedata

import pyarrow as pa
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from python_udfs.cleaning import careful_stem, clean_tag, paper_stem

MERGED = [
    ("Sci-Fi", "sci fi", "scifi", "sci_fi", "SCI\u2013FI", "sci\u00a0fi", "sci/fi"),
    ("AC/DC", "acdc"),
    ("CNN", "CNNs", "#CNNs"),
    ("Model S", "model-s"),
    ("iphone xs", "iPhoneXS"),
    ("work/out", "Work / Out"),
    ("classic", "classic!", "classics", '"classic"', "*classic*", "(classic)", "classic...", "¡classic!", "classic-"),
    ("python", "#python", "Python,", "\u200bpython", "...python"),
    ("c#", "C#", "#c#", "c#!", "c♯"),
    ("c++", "C++", "(c++)", "c++,"),
    (".net", ".NET", "(.net)"),
    ("Dr. No", "dr no"),
    ("u.s. history", "US history"),
    ("web 2.0", "web2.0", "web-2.0"),
    ("1-10", "1 - 10", "1_10"),
    ("80s", "80's", "'80s", "80\u2019s"),
    ("24", '"24"'),
    ("video games", "videogames", "Video-Game"),
    ("fake news", "fakenews"),
    ("Straße", "STRASSE", "strasse"),
    ("İstanbul", "istanbul", "ISTANBUL"),
    ("kış", "KIŞ"),
    ("Ελλάδα", "ΕΛΛΑΔΑ"),
    ("οδός", "ΟΔΟΣ"),
    ("Москва", "москва"),
    ("café", "cafe\u0301", "CAFÉS"),
    ("ｐｙｔｈｏｎ", "python"),
    ("ｱﾆﾒ", "アニメ", "「アニメ」"),
    ("❤", "❤\ufe0f"),
    ("***", "* * *"),
]

PLURALS = """
    zombie zombies, library libraries, movie movies, cookie cookies, horror-movie horror-movies, pie pies, spy spies,
    box boxes, class classes, witch witches, cache caches, brush brushes, quiz quizzes, hero heroes, shoe shoes,
    photo photos, studio studios, virus viruses, bus buses, abuse abuses, house houses, alias aliases, menu menus,
    api apis, comic comics, phobia phobias, werewolf werewolves, knife knives, glove gloves, child children,
    woman women, hitman hitmen, mouse mice, index indices, analysis analyses, dvd dvds, cd cds, mp3 mp3s, key keys
"""

KEPT_APART = [
    ("c", "c++", "c#", "c--"),
    ("f", "f#"),
    ("a", "a*", "a+", "a-"),
    (".net", "net"),
    ("json.net", "jsonnet"),
    ("@home", "home"),
    ("Model S", "model"),
    ("iphone xs", "iphone x"),
    ("work/out", "workout"),
    ("news", "new"),
    ("ios", "io"),
    ("windows", "window"),
    ("blues", "blue"),
    ("https", "http"),
    ("hdfs", "hdf"),
    ("dns", "dn"),
    ("electronics", "electronic"),
    ("marie", "mary"),
    ("lives", "live"),
    ("ramen", "raman"),
    ("anime", "animation", "animals"),
    ("community", "communication"),
    ("1.10", "11.0", "1-10", "110", "1/10"),
    ("1", "-1", ".1"),
    ("1990s", "1990"),
    ("iphone 3gs", "iphone 3g"),
    ("5", "5*", '5"', "5%"),
    ("*", "*****", "-", "?", ":)", ":(", ":d", "d"),
    ("🙂", "🙁", "love 🙂", "love"),
    ("año", "ano"),
    ("कल", "काल"),
    ("ハン", "パン"),
]

seeded = settings(derandomize=True, max_examples=300, deadline=None)
tags = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1) | st.text("aeis1.-#*+ '", min_size=1)
words = st.lists(st.text("abeinosw", min_size=1, max_size=6), min_size=1, max_size=3)


@pytest.mark.parametrize("spellings", MERGED + [pair.split() for pair in PLURALS.split(",")], ids=str)
def test_careful_cleaning_merges(spellings):
    assert len({careful_stem(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize("spellings", KEPT_APART, ids=str)
def test_careful_cleaning_keeps_apart(spellings):
    assert len({careful_stem(spelling) for spelling in spellings}) == len(spellings)


@seeded
@given(tags.filter(str.strip))
def test_careful_cleaning_erases_no_visible_tag(tag):
    assert careful_stem(tag)


@seeded
@given(tags)
def test_case_and_unicode_form_never_matter(tag):
    assume(not re.fullmatch(r"#?[A-Z][A-Z\d]+s", tag))  # The small s of CNNs says that it is a plural.
    variants = (tag.upper(), tag.lower(), unicodedata.normalize("NFD", tag))

    assert {careful_stem(variant) for variant in variants} == {careful_stem(tag)}


@seeded
@given(words)
def test_the_choice_of_separator_never_matters(words):
    assume(words[-1] != "s")  # model s
    assert len({careful_stem(separator.join(words)) for separator in ("", " ", "-", "_")}) == 1


@pytest.mark.parametrize(
    ("spelling", "stem"),
    [("C++", "c"), ("Animals", "anim"), ("Sci-Fi Movies", "scifimovi"), ("***", ""), ("Москва!", "москва")],
)
def test_paper_cleaning(spelling, stem):
    assert paper_stem(spelling) == stem


@pytest.mark.parametrize(
    ("cleaning", "stems"),
    [("careful", ["library", "**"]), ("paper", ["librari", ""]), ("none", ["Libraries!", "**"])],
)
def test_the_kernel_applies_the_chosen_cleaning(cleaning, stems):
    assert clean_tag(pa.array(["Libraries!", "**"]), pa.array([cleaning] * 2)).field("stem").to_pylist() == stems


def test_a_form_keeps_the_plural_and_the_dotless_i():
    cleaned = clean_tag(pa.array(["Video-Games", "sınır"]), pa.array(["careful"] * 2)).to_pylist()
    assert cleaned == [{"form": "videogames", "stem": "videogame"}, {"form": "sınır", "stem": "sinir"}]
