import csv
import sqlite3
from contextlib import closing

import duckdb
import postgres
import pytest
from adbc_driver_postgresql import dbapi
from conftest import run_dbt
from reading import read, read_as_advised, write_workbook

from tagtide.errors import TagtideError
from tagtide.passwords import password_in, without_password
from tagtide.standalone.inputs import read_or_advise
from tagtide.standalone.project import PROJECT, load_settings

SITE = """
    create table posts (id integer, owner text, title text, created_at timestamp);
    create table post_tags (post_id integer, tag text);
    insert into posts values (1, '007', 'Rye, "dark"', '2020-03-04 13:20:30'), (2, null, null, '2021-01-01 00:00:00');
    insert into post_tags values (1, 'bread'), (1, 'żytni'), (2, 'NA'), (2, null);
    create view log as select owner, post_id, tag, created_at, title from posts join post_tags on post_id = id;
"""
JOIN = "select * from posts join post_tags on post_id = id -- Every column.\n;"
ROLES = ("user", "resource", "tag", "timestamp", "title")
ROWS = [
    ("007", "1", "bread", "2020-03-04 12:20:30", 'Rye, "dark"'),
    ("007", "1", "żytni", "2020-03-04 12:20:30", 'Rye, "dark"'),
    (None, "2", "NA", "2020-12-31 23:00:00", None),
]


@pytest.fixture(scope="module")
def url():
    with postgres.server() as address:
        with dbapi.connect(address, autocommit=True) as connection, connection.cursor() as cursor:
            for statement in [*SITE.split(";")[:-1], "create sequence counter"]:
                cursor.execute(statement)
        yield address


@pytest.fixture(params=["SQLite", "DuckDB", "PostgreSQL"])
def site(request, tmp_path):
    path = tmp_path / "it's a #site"
    if request.param == "SQLite":
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(SITE)
    elif request.param == "DuckDB":
        with duckdb.connect(path) as connection:
            connection.execute(SITE)
    return request.getfixturevalue("url") if request.param == "PostgreSQL" else path


def test_a_query_joins_in_the_database(site):
    result = read(site, query=JOIN, time_zone="Europe/Paris")
    assert (result.values(*ROLES), result.log.rows_skipped) == (ROWS, 1)


def test_files_give_the_same_rows_as_databases(tmp_path):
    with duckdb.connect() as connection:
        rows = [("owner", "post_id", "tag", "created_at", "title"), *connection.execute(SITE + "from log").fetchall()]
    with (tmp_path / "log.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    for path in (tmp_path / "log.csv", write_workbook(tmp_path / "log.xlsx", Log=rows)):
        result = read(path, time_zone="Europe/Paris")
        assert (result.values(*ROLES), result.log.rows_skipped) == (ROWS, 1)


def test_with_no_query_the_likeliest_table_is_advised(site, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", postgres.PASSWORD)
    result = read_as_advised(without_password(str(site)), "has 3 tables", time_zone="Europe/Paris")
    assert result.values(*ROLES) == ROWS


@pytest.mark.parametrize("query", ["delete from posts returning *", "select 1; drop view log", "select nothing"])
def test_a_query_cannot_write(site, query):
    with pytest.raises(TagtideError, match="`query`"):
        read(site, query=query)
    assert len(read(site, query="select * from log").rows) == 3


def test_two_columns_of_one_name_are_not_taken_for_one(site):
    with pytest.raises(TagtideError, match="more than one column that could be the timestamp"):
        read(site, query="select post_id, tag, created_at, created_at from log")


def test_the_only_table_needs_no_query_and_may_mix_types(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.execute("create table saved (url, tags, created)")
        rows = [(7.0, '["a", "b"]', 1583328030), ("x", b'["c"]', "2020-03-04T13:20:30Z")]
        connection.executemany("insert into saved values (?, ?, ?)", rows)
    result = read(tmp_path / "db")
    assert result.values("resource", "tag") == [("7", "a"), ("7", "b"), ("x", "c")]
    assert set(result.values("timestamp")) == {"2020-03-04 13:20:30"}


@pytest.mark.parametrize("tags", ["array['a', 'b, c']", """'[{"name": "a"}, {"name": "b, c"}]'::jsonb"""])
def test_the_types_of_postgresql(url, tags):
    uuid = "0a0a0a0a-0000-4000-8000-000000000001"
    query = (
        f"select '{uuid}'::uuid as id, 7::numeric as user, {tags} as tags, timestamptz '2020-03-04 09:00+02' as date"
    )
    result = read(url, query=query, time_zone="Asia/Tokyo")
    assert result.values(*ROLES) == [("7", uuid, tag, "2020-03-04 07:00:00", None) for tag in ("a", "b, c")]


def test_a_select_cannot_write_to_postgresql(url):
    with pytest.raises(TagtideError, match="read-only transaction"):
        read(url, query="select nextval('counter')")


@pytest.mark.parametrize(
    ("address", "bare", "password"),
    [
        ("postgresql://ann:a%40b@host:5432/db", "postgresql://ann@host:5432/db", "a@b"),
        ("postgres://ann:1@/?#x@host/db?sslmode=require", "postgres://ann@host/db?sslmode=require", "1@/?#x"),
        ("postgresql://host/db?password=a@b&user=ann", "postgresql://host/db?user=ann", "a@b"),
        ("postgresql://host:5432/db?user=a@b&password=c", "postgresql://host:5432/db?user=a@b", "c"),
        ("postgresql://ann@[::1]:5432/db", "postgresql://ann@[::1]:5432/db", None),
        ("logs/a:b@c?.csv", "logs/a:b@c?.csv", None),
    ],
)
def test_a_password_is_found_wherever_it_is(address, bare, password):
    assert (without_password(address), password_in(address)) == (bare, password)


@pytest.mark.parametrize(
    ("old", "new", "query"),
    [
        ("", "", None),
        ("", "", "select nothing"),
        ("", "", "select 1 as id"),
        ("", "", "select * from log where false"),
        ("s3cret", "s3cret%zz", None),
        ("/postgres", "/postgres?nonsense", None),
        ("@127.0.0.1", "@[127.0.0.1", None),
        ("postgresql:", "mysql:", None),
    ],
)
def test_no_message_or_stored_setting_has_the_password(url, tmp_path, old, new, query):
    settings = load_settings(PROJECT, {"input": url.replace(old, new), "query": query})
    with pytest.raises(TagtideError, match=r"127\.0\.0\.1") as stopped:
        read_or_advise(settings.input, settings, {"input", "query"}, tmp_path)
    assert "s3cret" not in str(stopped.value) + settings.model_dump_json()


def test_dbt_refuses_a_password_in_its_vars_and_keeps_no_trace(url, tmp_path):
    result = run_dbt(tmp_path, "run", input=url, output=tmp_path / "out.duckdb")
    assert result.returncode and "PGPASSWORD" in result.stdout
    written = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert any(b"running dbt with arguments" in content for content in written)
    assert not any(b"s3cret" in content for content in [*written, (result.stdout + result.stderr).encode()])
