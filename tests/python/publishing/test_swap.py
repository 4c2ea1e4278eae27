import os
import shutil
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from small_warehouse import edit, other_program, publish_tag, query, tag_in

from tagtide.errors import TagtideError
from tagtide.publish import check_output, swap


@pytest.fixture
def output(tmp_path):
    publish_tag(tmp_path / "out.duckdb", "old")
    return tmp_path / "out.duckdb"


def crash_a_writer(output):
    with other_program(output, read_only=False) as run:
        run("create table mine as select 42")
    assert Path(f"{output}.wal").stat().st_size > 0


def assert_rebuilt_and_tidy(output):
    assert tag_in(output) == "new"
    assert list(output.parent.iterdir()) == [output]


def publish_in_subprocess(output, preamble):
    script = f"{preamble}\nfrom small_warehouse import *\npublish_tag(sys.argv[1], 'new')"
    return subprocess.run(
        [sys.executable, "-c", script, output],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
    )


def test_descriptions_become_comments(output):
    assert query(
        output,
        """select
            (select comment from duckdb_views() where view_name = 'tags'),
            (select comment from duckdb_columns() where table_name = 'tags'),
            (select comment from duckdb_tables() where table_name = 'srv_tags'),
            (select comment from duckdb_functions() where function_name = 'find')
        """,
    ) == [("It's a view; --", "The tag's label.", "Tags.", "Finds a tag.")]


def test_a_reader_neither_blocks_nor_is_disturbed(output):
    with other_program(output, read_only=True) as run:
        check_output(output, [], False)
        publish_tag(output, "new")
        assert run("from tags") == "[('old',)]"
    assert_rebuilt_and_tidy(output)


def test_a_writer_stops_the_publish_and_loses_nothing(output):
    with other_program(output, read_only=False) as run:
        run("create table mine as select 42")
        with pytest.raises(TagtideError, match="open for writing"):
            publish_tag(output, "new")
        run("insert into mine values (43)")
    assert tag_in(output) == "old"
    assert query(output, "from mine") == [(42,), (43,)]


def test_no_writer_gets_in_between_the_copy_and_the_swap(output, monkeypatch):
    attempts = []
    replace = os.replace

    def try_writing_first(source, target):
        script = "import duckdb, sys; duckdb.connect(sys.argv[1])"
        attempts.append(subprocess.run([sys.executable, "-c", script, output], capture_output=True))
        replace(source, target)

    crash_a_writer(output)
    monkeypatch.setattr(os, "replace", try_writing_first)
    publish_tag(output, "new")
    assert [b"Conflicting lock" in attempt.stderr for attempt in attempts] == [True, True]


def test_a_leftover_log_is_kept_even_under_a_reader(output):
    crash_a_writer(output)
    with other_program(output, read_only=True) as run:
        publish_tag(output, "new")
        assert run("from mine") == "[(42,)]"
    assert_rebuilt_and_tidy(output)
    assert query(output, "from mine") == [(42,)]


def test_the_log_of_a_deleted_warehouse_is_not_replayed(output):
    crash_a_writer(output)
    output.unlink()
    publish_tag(output, "new")
    assert_rebuilt_and_tidy(output)
    assert query(output, "from duckdb_tables() where table_name = 'mine'") == []


KILL = """
import os, signal
from tagtide.publish import swap
original, calls = {function}, []
def die_after(*arguments):
    calls.append(original(*arguments))
    if len(calls) == {call}:
        os.kill(os.getpid(), signal.SIGKILL)
    return calls[-1]
{function} = die_after
"""


@pytest.mark.parametrize(
    ("function", "call", "survivor"),
    [
        ("swap.shutil.copyfile", 1, "old"),
        ("os.fsync", 1, "old"),
        ("os.replace", 1, "old"),
        ("swap.record_own_objects", 1, "old"),
        ("swap.keep_user_objects", 1, "old"),
        ("os.fsync", 3, "old"),
        ("os.replace", 2, "new"),
    ],
)
def test_a_kill_at_any_step_leaves_one_whole_warehouse(output, function, call, survivor):
    crash_a_writer(output)
    killed = publish_in_subprocess(output, KILL.format(function=function, call=call))
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    assert query(output, "from tags, mine") == [(survivor, 42)]
    publish_tag(output, "new")
    assert_rebuilt_and_tidy(output)
    assert query(output, "from mine") == [(42,)]


@pytest.mark.parametrize("limit", [100_000, 3_000_000], ids=["copying ours", "copying theirs"])
def test_a_full_disk_leaves_the_old_warehouse(output, limit):
    edit(output, "create table mine as select md5(range::text) from range(300000)")
    before = output.read_bytes()
    # Past a limit on file size, writes fail as they do on a full disk.
    failed = publish_in_subprocess(
        output,
        "import resource, tagtide.publish as package\n"
        "original = package.publish\n"
        "package.publish = lambda *arguments: "
        f"(resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit})), original(*arguments))",
    )
    assert "TagtideError: Could not publish" in failed.stderr
    assert "File too large" in failed.stderr
    assert output.read_bytes() == before
    assert list(output.parent.iterdir()) == [output]


def test_ctrl_c_leaves_the_old_warehouse(output, monkeypatch):
    monkeypatch.setattr(swap, "keep_user_objects", lambda *_: signal.default_int_handler(signal.SIGINT, None))
    with pytest.raises(KeyboardInterrupt):
        publish_tag(output, "new")
    assert tag_in(output) == "old"
    assert list(output.parent.iterdir()) == [output]


def test_simultaneous_builds_take_turns(output):
    edit(output, "create table mine as select 42")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(publish_tag, [output] * 4, ["new"] * 4))
    assert_rebuilt_and_tidy(output)
    assert query(output, "from mine") == [(42,)]


def test_a_link_and_permissions_are_kept(output):
    link = output.with_name("link.duckdb")
    link.symlink_to(output.name)
    output.chmod(0o640)
    publish_tag(link, "new")
    assert link.is_symlink()
    assert tag_in(output) == "new"
    assert stat.S_IMODE(output.stat().st_mode) == 0o640


@pytest.mark.parametrize("name", ['it\'s "{{ a }}"; drop --', "[a]* $x ünï", "x" * 240])
def test_a_path_stays_text(tmp_path, name):
    output = tmp_path / name / f"{name}.duckdb"
    for tag in ("old", "new"):
        check_output(output, [], False)
        publish_tag(output, tag)
    assert list(output.parent.iterdir()) == [output]
    assert tag_in(shutil.move(output, tmp_path / "renamed.duckdb")) == "new"
