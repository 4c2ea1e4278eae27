"""Faults in real builds, run from an unpacked wheel in a folder with an awkward name."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from small_warehouse import edit, other_program, query

CHECKOUT = Path(__file__).parents[3]
AWKWARD = 'it\'s {{ 1 + }} "[a]"; -- é🏷'
TAG = "x'); drop table tags; --{{ y }}"
LOG = f"""user,resource,tag,timestamp
ann,1,{TAG},2020-01-01
ann,1,{TAG},2020-01-01
ann,1,tea,2020-01-01
bob,2,tea,2020-02-01
bob,3,,2020-02-02
bob,4,tea,never
"""


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    [wheel] = WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    ZipFile(wheel).extractall(folder)
    return folder


@pytest.fixture(scope="module")
def start(site):
    def start_in(folder, *arguments, program=("-m", "tagtide", "build"), **options):
        return subprocess.Popen(
            [sys.executable, "-B", *program, *arguments],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": str(site), "DBT_PROFILES_DIR": "/another/project"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )

    return start_in


def finish(process, status):
    text = process.communicate()[0]
    assert process.returncode == status, text
    assert "Traceback" not in text
    return text


def run_until_mid_build(start, folder):
    process = start(folder, "log.csv", "--", "--log-level-file=info")
    while not any(b"OK created" in log.read_bytes() for log in folder.glob(".tagtide-build-*/*/dbt.log")):
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.02)
    return process


@pytest.fixture(scope="module")
def first_build(start, site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first") / AWKWARD
    folder.mkdir()
    (folder / f"{AWKWARD}.csv").write_text(LOG)
    installed = snapshot(site)
    text = finish(start(folder, f"{AWKWARD}.csv", "-o", f"{AWKWARD}.duckdb", "--set", "cleaning=none"), 0)
    assert snapshot(site) == installed, "The build wrote into its install."
    return folder / f"{AWKWARD}.duckdb", text


@pytest.fixture
def folder(first_build, tmp_path):
    """Holds a warehouse, with a table of the user's, and a newer log."""
    shutil.copy(first_build[0], tmp_path / "tagtide.duckdb")
    edit(tmp_path / "tagtide.duckdb", "create table mine as select 42")
    (tmp_path / "log.csv").write_text("resource,tag,timestamp\n1,coffee,2021-01-01\n")
    return tmp_path


@contextmanager
def warehouse_untouched(folder):
    before = (folder / "tagtide.duckdb").read_bytes()
    yield
    assert (folder / "tagtide.duckdb").read_bytes() == before


def assert_tidy(folder):
    assert sorted(path.name for path in folder.iterdir()) == ["log.csv", "tagtide.duckdb"]


def test_paths_and_tags_stay_text_and_no_work_file_remains(first_build):
    output, _ = first_build
    assert query(output, "select tag, uses from tags order by uses") == [(TAG, 1), ("tea", 2)]
    assert sorted(path.suffix for path in output.parent.iterdir()) == [".csv", ".duckdb"]


def test_the_summary_counts_rows_and_explains_empty_tables(first_build):
    output, text = first_build
    assert "Read 6 rows: 3 used, 1 duplicate, 1 skipped, 1 rejected." in text
    assert "1 in rejected_rows: " in text
    assert "trends need" in text
    assert text.endswith(f"Published {output}\n")
    assert "START sql" not in text


def test_a_killed_build_loses_nothing_and_the_next_succeeds_under_a_reader(start, folder):
    with warehouse_untouched(folder):
        process = run_until_mid_build(start, folder)
        process.send_signal(signal.SIGSTOP)
        try:
            assert "Another build" in finish(start(folder, "log.csv"), 1)
        finally:
            process.kill()
        finish(process, -signal.SIGKILL)
    assert list(folder.glob(".tagtide-build-*/**/scratch.duckdb"))

    with other_program(folder / "tagtide.duckdb", read_only=True):
        finish(start(folder, "log.csv"), 0)
    assert query(folder / "tagtide.duckdb", "select tag, mine.* from tags, mine") == [("coffee", 42)]
    assert_tidy(folder)


def test_ctrl_c_loses_nothing(start, folder):
    # A test run in the background would pass on that it ignores SIGINT.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with warehouse_untouched(folder):
        process = run_until_mid_build(start, folder)
        signal.signal(signal.SIGINT, previous)
        process.send_signal(signal.SIGINT)
        assert "Interrupted." in finish(process, 130)
    assert_tidy(folder)


def test_a_full_disk_loses_nothing(start, folder):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    with warehouse_untouched(folder):
        assert "File too large" in finish(start(folder, "log.csv", preexec_fn=fill_disk), 1)
    assert_tidy(folder)


def test_a_writer_who_arrives_during_the_build_loses_nothing(start, folder):
    process = run_until_mid_build(start, folder)
    with other_program(folder / "tagtide.duckdb", read_only=False) as run:
        run("insert into mine values (43)")
        text = finish(process, 1)
    assert f"Error: {folder / 'tagtide.duckdb'} is open for writing" in text
    assert "interrupt" not in text
    assert query(folder / "tagtide.duckdb", "from mine") == [(42,), (43,)]


@pytest.mark.parametrize("arguments", [["--empty"], ["--select", "tags"]], ids=["empty", "select"])
def test_a_partial_run_publishes_nothing_and_says_how_to(start, folder, arguments):
    with warehouse_untouched(folder):
        text = finish(start(folder, "log.csv", "--", *arguments), 0)
    assert "Nothing was published" in text
    assert "without --select" in text
    assert_tidy(folder)


def test_a_model_error_in_a_bare_dbt_run_publishes_nothing(start, site, folder):
    project = shutil.copytree(site / "tagtide" / "dbt", folder / "project")
    (project / "models" / "serving" / "srv_broken.sql").write_text("select error('on purpose') as broken")
    options = ["--project-dir", project, "--profiles-dir", project, "--vars", "{input: log.csv}"]
    dbt = ("-c", "from dbt.cli.main import cli; cli()")
    with warehouse_untouched(folder):
        text = finish(start(folder, "run", *options, program=dbt), 1)
    assert "ERROR=1 SKIP=0" in text
    assert "Nothing was published" in text

    # A retry finds the models that the run did build.
    (project / "models" / "serving" / "srv_broken.sql").write_text("select * from {{ ref('srv_tags') }}")
    with warehouse_untouched(folder):
        assert "partial run" in finish(start(folder, "retry", *options, program=dbt), 0)
