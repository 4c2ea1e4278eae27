import os

import pytest
from small_warehouse import edit, other_program, publish_tag, tag_in

from tagtide.errors import TagtideError
from tagtide.publish import check_output


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.duckdb"


def assert_refused(output, message, is_demo=False):
    """Refused before the build, and again after it, as the file may have changed meanwhile."""
    before = output.read_bytes()
    with pytest.raises(TagtideError, match=message):
        check_output(output, [], is_demo)
    with pytest.raises(TagtideError, match=message):
        publish_tag(output, "new", is_demo)
    assert output.read_bytes() == before
    assert list(output.parent.iterdir()) == [output]


@pytest.mark.parametrize("name", ["notes.duckdb", "notes.csv", "notes.json"])
def test_some_other_file_is_refused(tmp_path, name):
    (tmp_path / name).write_text("a,b\n1,2\n")
    assert_refused(tmp_path / name, "cannot be opened as a Tagtide warehouse")


@pytest.mark.parametrize("table", ["sales", "build_info"])
def test_some_other_database_is_refused(output, table):
    edit(output, f"create table {table} as select 1 as format_version, false as is_demo")
    assert_refused(output, "not a Tagtide warehouse")


def test_a_newer_format_is_refused(output):
    publish_tag(output, "old")
    edit(output, "update build_info set format_version = 2")
    assert_refused(output, "newer Tagtide")


def test_the_demo_never_replaces_a_users_warehouse(output):
    publish_tag(output, "demo", is_demo=True)
    publish_tag(output, "demo again", is_demo=True)
    publish_tag(output, "mine")
    assert_refused(output, "demo will not replace", is_demo=True)


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_input_is_refused_under_any_name(tmp_path, output, link):
    log = tmp_path / "log.csv"
    log.touch()
    link(log, output)
    for name in (log, output):
        with pytest.raises(TagtideError, match="is an input"):
            check_output(name, [log], False)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (".", "is a folder"),
        ("pipe", "is not a file"),
        ("file/out.duckdb", "cannot be written"),
        ("loop", "cannot be written"),
        ("why?.duckdb", "DuckDB cannot write"),
    ],
)
def test_an_impossible_place_is_refused(tmp_path, name, message):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(TagtideError, match=f"{message}.*`output`"):
        check_output(tmp_path / name, [], False)


def test_a_write_protected_warehouse_is_refused(output, monkeypatch):
    publish_tag(output, "old")
    output.chmod(0o444)
    if os.geteuid() == 0:  # Root may write to anything.
        monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(TagtideError, match="write-protected"):
        check_output(output, [], False)


def test_a_writer_is_reported_before_the_build(output):
    publish_tag(output, "old")
    with other_program(output, read_only=False), pytest.raises(TagtideError, match="for writing"):
        check_output(output, [], False)


@pytest.mark.parametrize("make", [lambda path: path.touch(), lambda path: edit(path, "select 1")])
def test_an_empty_file_or_database_may_be_replaced(output, make):
    make(output)
    check_output(output, [], True)
    publish_tag(output, "new", is_demo=True)
    assert tag_in(output) == "new"


def test_a_missing_folder_is_made_only_on_publishing(tmp_path):
    output = tmp_path / "a" / "b" / "out.duckdb"
    check_output(output, [], False)
    assert list(tmp_path.iterdir()) == []
    publish_tag(output, "new")
    assert tag_in(output) == "new"
