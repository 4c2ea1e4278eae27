import duckdb
import pytest
from small_warehouse import edit, publish_tag, query, tag_in

from tagtide.errors import TagtideError

ADDITIONS = """
    create schema "my ""work"; create schema unused;
    create type mood as enum ('good', 'it''s bad');
    create sequence ids start 5;
    create table "my ""work".notes (
        id int primary key default nextval('ids'),
        doubled int as (id * 2),
        "how; so" mood,
        note varchar collate nocase check (note <> '')
    );
    insert into "my ""work".notes ("how; so", note) values ('it''s bad', 'Hello');
    create table "my ""work".a_link (id int references "my ""work".notes (id));
    insert into "my ""work".a_link values (5);
    create unique index one_note on "my ""work".notes (note);
    create index by_tag on tagtide_internal.srv_tags (tag);
    create table tagtide_internal.mine as select {'a': [1, null]} as nested, 2::hugeint as big;
    create view z_shouted as select upper(tag) as tag from tags;
    create view a_marked as select tag || '!' as tag from z_shouted;
    create macro plus(a, b := 3) as a + b, (a, b, c) as a + b + c;
    create macro first_tags(k := 1) as table from tags limit k;
    create table tree (id int primary key, parent int references tree (id), later int as (plus(id)));
    insert into tree values (1, null);
    insert into tree values (2, 1);
    comment on table "my ""work".notes is 'table';
    comment on column "my ""work".notes.note is 'column';
    comment on view a_marked is 'view';
    comment on macro plus is 'macro';
    comment on index "my ""work".one_note is 'index';
"""


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    output = tmp_path_factory.mktemp("kept") / "out.duckdb"
    publish_tag(output, "first")
    edit(output, ADDITIONS)
    publish_tag(output, "second")
    publish_tag(output, "third")
    return output


@pytest.fixture
def output(tmp_path):
    publish_tag(tmp_path / "out.duckdb", "old")
    return tmp_path / "out.duckdb"


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("""from "my ""work".notes where note = 'hello'""", [(5, 10, "it's bad", "Hello")]),
        ('from "my ""work".a_link', [(5,)]),
        ("from tagtide_internal.mine", [({"a": [1, None]}, 2)]),
        ("from tree", [(1, None, 4), (2, 1, 5)]),
        ("from a_marked", [("THIRD!",)]),
        ("select plus(1), plus(1, 2, 4)", [(4, 7)]),
        ("from first_tags()", [("third",)]),
        ("select enum_last(null::mood)", [("it's bad",)]),
        ("select count(*) from duckdb_schemas() where schema_name = 'unused'", [(1,)]),
        (
            "select index_name, comment from duckdb_indexes() order by all",
            [("by_tag", None), ("one_note", "index")],
        ),
        ("select comment from duckdb_tables() where table_name = 'notes'", [("table",)]),
        ("select comment from duckdb_columns() where column_name = 'note'", [("column",)]),
        ("select comment from duckdb_views() where view_name = 'a_marked'", [("view",)]),
        (
            "select distinct comment from duckdb_functions() where function_name = 'plus'",
            [("macro",)],
        ),
    ],
)
def test_additions_survive_two_rebuilds(rebuilt, sql, rows):
    assert query(rebuilt, sql) == rows


def test_constraints_and_sequences_go_on_working(rebuilt):
    with duckdb.connect(rebuilt) as connection:
        assert connection.execute("select nextval('ids')").fetchall() == [(6,)]
        for sql in [
            """insert into "my ""work".notes (note) values ('Hello')""",
            """insert into "my ""work".notes (note) values ('')""",
            """insert into "my ""work".notes (id) values (5)""",
            """insert into "my ""work".a_link values (99)""",
        ]:
            with pytest.raises(duckdb.ConstraintException):
                connection.execute(sql)


def test_a_table_of_an_earlier_build_goes_but_a_view_of_it_stays(output):
    evaluation = "create table evaluation as select 1 as score"
    publish_tag(output, "a", also=evaluation)
    edit(output, "create view best as from evaluation; create index scores on evaluation (score)")
    publish_tag(output, "b")
    assert query(output, "from duckdb_tables() where table_name = 'evaluation'") == []
    publish_tag(output, "c", also=evaluation)
    assert query(output, "from best") == [(1,)]


@pytest.mark.parametrize(
    ("sql", "name"),
    [
        ("create table EVALUATION as select 'mine'", "EVALUATION"),
        ("create view evaluation as select 'mine'", "evaluation"),
        ("drop view tags; create table tags as select 'mine'", "tags"),
        ("create or replace view tags as select 'mine' as tag", "tags"),
        ("create or replace macro find(wanted) as table select 'mine'", "find"),
        ("create or replace table tagtide_internal.srv_tags as select 'mine' as tag", "srv_tags"),
        ("alter table tagtide_internal.srv_tags add column note text default 'mine'", "srv_tags"),
    ],
)
def test_a_users_object_under_a_name_we_need_stops_the_publish(output, sql, name):
    edit(output, sql)
    before = output.read_bytes()
    with pytest.raises(TagtideError, match=rf"{name} in .* Rename or drop"):
        publish_tag(output, "new", also="create table evaluation as select 1 as score")
    assert output.read_bytes() == before


def test_what_cannot_be_copied_stops_the_publish(output):
    edit(output, "create unique index one_each on tagtide_internal.srv_tags (tag)")
    with pytest.raises(TagtideError, match="cannot be copied"):
        publish_tag(output, "new", also="insert into tagtide_internal.srv_tags values ('new')")
    assert tag_in(output) == "old"


def test_a_renamed_table_of_ours_becomes_the_users(output):
    edit(output, "alter table tagtide_internal.srv_tags rename to last_year")
    publish_tag(output, "new")
    assert query(output, "from tagtide_internal.last_year") == [("old",)]
    assert tag_in(output) == "new"
