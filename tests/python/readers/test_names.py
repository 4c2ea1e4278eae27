"""Tables as their sources name and fill them."""

import pytest
from reading import read_text

TABLES = {
    "issues in repeated columns": (
        "Summary,Issue key,Issue id,Reporter,Created,Labels,Labels\nT,K-1,9,ann,04/Mar/20 1:20 PM,a,b c\n",
        ("ann", "K-1"),
    ),
    "numbered columns": ("url,tag1,tag2,tag3,published_at\nx,a,b c,NA,2020-03-04\n", (None, "x")),
    "tweets": ("tweet_id,screen_name,hashtags,created_at\n5,ann,a|b c,Wed Mar 04 13:20:30 +0000 2020\n", ("ann", "5")),
    "no id": ("Posted,Hashtags\n2020-03-04,a|b c\n", (None, "row 1")),
    "no address": ("id,url,tags,date\n5,NA,a|b c,2020-03-04\n", (None, "5")),
    "no DOI": ("DOI,Author,Keywords,Year\n,Ito,a|b c,2020\n", (None, "row 1")),
    "a book's author": ("id,ISBN,Author,tags,date\n5,1,Ito,a|b c,2020-03-04\n", (None, "5")),
    "a post's author": ("id,Author,tags,date\n5,ann,a|b c,2020-03-04\n", ("ann", "5")),
    "Goodreads": ('Book Id,Author,Date Read,Date Added,Bookshelves\n5,Ito,,2020/03/04,"a, b c"\n', ("me", "5")),
    "Zotero": ("Key,Publication Year,Author,Date,Date Added,Manual Tags\nK,2020,Ito,,2024-01-01,a; b c\n", (None, "K")),
    "Web of Science": ("DE\tID\tPY\tDI\na; b c\tINSECTS\t2020\t10.1/x\n", (None, "10.1/x")),
    "Scopus": ("Year,Author Keywords,Funding Text 1,EID\n2020,a; b c,one,two,2-s2\n", (None, "2-s2")),
    "objects": (
        '{"url": "x", "user": {"login": "ann"}, "labels": [{"name": "a"}, "b c"], "created": {"$date": "2020-03-04"}}',
        ("ann", "x"),
    ),
}


@pytest.mark.parametrize(("content", "ids"), TABLES.values(), ids=TABLES)
def test_no_setting_is_needed(tmp_path, content, ids):
    result = read_text(tmp_path, content)
    assert result.values("user", "resource", "tag") == [(*ids, "a"), (*ids, "b c")]
    assert {time[:4] for time in result.values("timestamp")} == {"2020"}


def test_a_missing_value_is_no_user_resource_or_list_but_may_be_a_tag(tmp_path):
    words = ["NA", "NULL", r"\N", "nan", "None"]
    rows = [f"{word},1,a|{word},2020\nann,{word},a,2020\nann,2,{word},2020\n" for word in words]
    result = read_text(tmp_path, "user,resource,tags,date\n" + "".join(rows))
    assert set(result.values("user", "resource", "tag")) == {(None, "1", tag) for tag in ["a", *words]}
    assert (result.log.rows_skipped, [row["reason"] for row in result.rejected]) == (5, ["no resource"] * 5)


def test_rounded_ids_are_not_one_resource(tmp_path):
    result = read_text(tmp_path, "id,tag,date\n1.37E+18,a,2020\n137E18,a,2020\n")
    assert (result.values("resource"), result.reasons) == (["137E18"], [(2, "id was rounded by a spreadsheet")])


def test_the_reading_is_put_in_words(tmp_path):
    result = read_text(tmp_path, "Posted,Labels,Body\n2020-03-04,a;b,Hello\n")
    assert result.log.how_read == (
        "As CSV: tag from 'Labels' (split at ';'), timestamp from 'Posted', "
        "text from 'Body', each row its own resource."
    )
