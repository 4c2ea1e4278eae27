import json

import pytest
from reading import read, read_text, write

from tagtide.errors import TagtideError

ALL = ("user", "resource", "tag", "timestamp", "title")
WHEN = "2020-03-04 13:20:30"
SECONDS = 1583328030

POSTS = """\ufeff<?xml version="1.0" encoding="utf-8"?>
<posts>
  <row Id="1" PostTypeId="1" CreationDate="2020-03-04T13:20:30.157" OwnerUserId="9" Title="A &amp; B" Tags="{}" />
  <row Id="2" PostTypeId="2" CreationDate="2020-03-05T00:00:00.000" OwnerUserId="8" />
  <row Id="3" PostTypeId="1" CreationDate="2020-03-04T13:20:30.000" Title="Gone" Tags="{}" />
</posts>
"""


@pytest.mark.parametrize("tags", [("&lt;c#&gt;&lt;.net&gt;", "&lt;r&gt;"), ("|c#|.net|", "|r|"), ("c#,.net", "r")])
def test_posts_xml_is_in_utc_skips_answers_and_keeps_deleted_users(tmp_path, tags):
    result = read_text(tmp_path, POSTS.format(*tags), "dump", time_zone="Asia/Tokyo")
    assert result.values(*ALL) == [
        ("9", "1", ".net", WHEN, "A & B"),
        ("9", "1", "c#", WHEN, "A & B"),
        (None, "3", "r", WHEN, "Gone"),
    ]
    assert (result.log.rows_skipped, result.log.rows_rejected) == (1, 0)


@pytest.mark.parametrize(("content", "message"), [(POSTS[:-30], "cut short.*line 5"), ("<users/>", "<users> element")])
def test_other_xml_stops(tmp_path, content, message):
    with pytest.raises(TagtideError, match=message):
        read_text(tmp_path, content, "Posts.xml")


def test_stack_exchange_extract(tmp_path):
    content = f"Id\tParentId\tCreationDate\tOwnerUserId\tTags\n1\t\t{WHEN}\tNULL\t<a><b>\n2\t1\t{WHEN}\t8\t\n"
    result = read_text(tmp_path, content, time_zone="Asia/Tokyo")
    assert result.values(*ALL) == [(None, "1", "a", WHEN, None), (None, "1", "b", WHEN, None)]
    assert result.log.rows_skipped == 1


def test_movielens_csv_takes_titles_from_beside_it(tmp_path):
    movies = write(tmp_path / "movies.csv", 'movieId,title,genres\n1,"Hat, The (1999)",Drama\n1,Twice,Drama\n')
    result = read_text(tmp_path, f"userId,movieId,tag,timestamp\n5,1,a,{SECONDS}\n5,2,b,{SECONDS}\n", "tags.csv")
    assert result.values(*ALL) == [("5", "1", "a", WHEN, "Hat, The (1999)"), ("5", "2", "b", WHEN, None)]
    assert result.log.sources == [tmp_path / "tags.csv", movies]


def test_movielens_dat_keeps_colons_and_quotes(tmp_path):
    write(tmp_path / "movies.dat", "1::Hat: Part 2 (1999)::Drama\n")
    tags = ['"a', ":b::c:"]
    result = read_text(tmp_path, "".join(f"5::1::{tag}::{SECONDS}\r\n" for tag in tags) + "5::1\n", "tags.dat")
    assert result.values(*ALL) == [("5", "1", tag, WHEN, "Hat: Part 2 (1999)") for tag in tags]
    assert result.reasons == [(3, "not user::movie::tag::seconds")]


@pytest.mark.parametrize(
    ("things", "header", "names_header"),
    [("bookmarks", "userID\tbookmarkID\ttagID\ttimestamp\r\n", "id\tvalue\r\n"), ("movies", "", "")],
)
def test_hetrec(tmp_path, things, header, names_header):
    write(tmp_path / "tags.dat", f'{names_header}1\tfrançais\r\n2\t"rock\r\n'.encode("latin-1"))
    rows = "".join(f"5\t7\t{tag}\t{SECONDS}000\r\n" for tag in (1, 2, 3))
    result = read_text(tmp_path, header + rows, f"user_tagged{things}-timestamps.dat")
    assert result.values(*ALL) == [("5", "7", '"rock', WHEN, None), ("5", "7", "français", WHEN, None)]
    assert [row["reason"] for row in result.rejected] == ["tag id is not in tags.dat"]


@pytest.mark.parametrize(("zone", "midnight"), [("UTC", "00"), ("America/Los_Angeles", "07")])
def test_lastfm_months_stay_in_the_month_they_name(tmp_path, zone, midnight):
    write(tmp_path / "tags.dat", "tagID\ttagValue\n1\tmetal\n")
    # Midnight on 1 April 2009 in Madrid, which was still March in UTC.
    result = read_text(tmp_path, "2\t52\t1\t1238536800000\n", "user_taggedartists-timestamps.dat", time_zone=zone)
    assert result.values("timestamp") == [f"2009-04-01 {midnight}:00:00"]


def test_hetrec_saved_again_with_other_delimiters_columns_and_units(tmp_path):
    write(tmp_path / "tags.dat", "1\tmetal\n")
    content = 'Export\nartistID;timestamp;userID;tagID\n52;1238536800;2;"1"\n'
    result = read_text(tmp_path, content, "user_taggedartists-timestamps.dat")
    assert result.values(*ALL) == [("2", "52", "metal", "2009-04-01 00:00:00", None)]


@pytest.mark.parametrize(
    ("name", "message"),
    [("user_taggedmovies-timestamps.dat", "tags.dat"), ("user_taggedmovies.dat", "to user_taggedmovies-timestamps")],
)
def test_hetrec_says_which_file_it_needs(tmp_path, name, message):
    with pytest.raises(TagtideError, match=message):
        read_text(tmp_path, "1\t2\t3\t4\n", name)


def bookmarks(*entries):
    return "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<TITLE>Bookmarks</TITLE>\n<DL><p>\n" + "\n".join(entries) + "\n</DL>"


def test_netscape(tmp_path):
    content = bookmarks(
        f'<DT><H3 ADD_DATE="{SECONDS}">Folder</H3><DL><p>',
        f'  <DT><A HREF="x?a=1&region=2&amp;b" ADD_DATE="{SECONDS}" TAGS="R&D, php dev">A &lt; B</A><DD>Note',
        f'  <dt><a href="y" add_date="{SECONDS}000000" tags="日本語">Y</a>',
        f'</DL><DT><A HREF="untagged" ADD_DATE="{SECONDS}">Z</A>',
        '<DT><A HREF="undated" TAGS="a">Z</A>',
    )
    result = read_text(tmp_path, content, "export.html")
    assert result.values(*ALL) == [
        ("me", "x?a=1&region=2&b", "R&D", WHEN, "A < B"),
        ("me", "x?a=1&region=2&b", "php dev", WHEN, "A < B"),
        ("me", "y", "日本語", WHEN, "Y"),
    ]
    assert (result.log.rows_skipped, result.reasons) == (1, [(8, "no date")])


@pytest.mark.parametrize("note", ["<script>", "<!-- open", '<b class="', "<![x y"])
def test_markup_in_a_note_hides_no_bookmark(tmp_path, note):
    entries = (f'<DT><A HREF="x" ADD_DATE="{SECONDS}" TAGS="{tag}">X</A>\n<DD>{note}' for tag in "ab")
    assert read_text(tmp_path, bookmarks(*entries), "export.html").values("tag") == ["a", "b"]


PERSONAL = {
    "Pinboard JSON": json.dumps([{"href": "x", "description": "T", "time": WHEN, "tags": "a,b|c d"}]),
    "Pocket CSV": f'title,url,time_added,tags,status\nT,x,{SECONDS},"a,b|c d",unread\n',
    "Raindrop CSV": f'id,title,note,excerpt,url,folder,tags,created\n9,T,,,x,F,"a,b|c d",{WHEN}\n',
}


@pytest.mark.parametrize(
    ("service", "tags"),
    [("Pinboard JSON", ["a,b|c", "d"]), ("Pocket CSV", ["a,b", "c d"]), ("Raindrop CSV", ["a", "b|c d"])],
)
def test_each_service_has_its_own_separator(tmp_path, service, tags):
    result = read_text(tmp_path, PERSONAL[service], "export")
    assert result.values(*ALL) == [("me", "x", tag, WHEN, "T") for tag in tags]
    assert result.log.format == service


def test_each_export_in_a_glob_is_one_user(tmp_path):
    write(tmp_path / "ann" / "export", PERSONAL["Pocket CSV"])
    write(tmp_path / "bob" / "export", PERSONAL["Pinboard JSON"])
    assert read(tmp_path / "*" / "export").values("user") == ["ann/export"] * 2 + ["bob/export"] * 2


def test_posts_xml_skips_deleted_and_planted_posts_and_survives_control_characters(tmp_path):
    rows = ['Id="1" Body="a&#x0E;b\x01&#xA;c"', f'Id="2" DeletionDate="{WHEN}"', 'Id="1000000010"']
    posts = "".join(f'<row {row} CreationDate="{WHEN}" Tags="|a|"/>' for row in rows)
    result = read_text(tmp_path, f"<posts>{posts}</posts>", "Posts.xml")
    assert (result.values("resource", "text"), result.log.rows_skipped) == ([("1", "a b\nc")], 2)


def test_bookmarks_keep_quotes_in_tags_and_lose_their_exporters_markers(tmp_path):
    tags = ['7",a', "no_tag", 'b,linkding:bookmarks.archived,"c"', ""]
    content = bookmarks(*(f'<DT><A HREF="x" TAGS="{each}" ADD_DATE="{SECONDS}">"X"</A>' for each in tags))
    result = read_text(tmp_path, content, "export.html")
    assert (result.values("tag"), result.log.rows_skipped) == (['"c"', '7"', "a", "b"], 2)
