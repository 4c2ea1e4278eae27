import json
import shlex
import shutil

import pytest
from small_warehouse import edit, query

from tagtide.publish.summary import summarise
from tagtide.sql import literal


@pytest.fixture
def warehouse(demo, tmp_path):
    [(path,)] = demo.execute("select path from duckdb_databases() where database_name = current_database()").fetchall()
    return shutil.copy(path, tmp_path / "demo.duckdb")


def line_of(summary, heading):
    [line] = [line for line in summary.partition("\nTags,")[2].splitlines() if line.strip().startswith(heading + "  ")]
    return line


def test_the_demo_shows_what_was_planted_with_topics_first(warehouse):
    summary = summarise(warehouse)
    counts, topics, *_ = summary.split("\n\n")
    assert "synthetic" in counts
    assert "by month, Jan 2021 to Dec 2024" in counts
    assert "cycling" in topics.splitlines()[1]
    assert topics.splitlines()[1].startswith("  Rising")
    assert "heat pump" in line_of(summary, "New")
    assert "since Jul 2024" in line_of(summary, "New")
    assert "jquery" in line_of(summary, "Fading")
    assert "housing by real estate (Jul 2023)" in line_of(summary, "Replaced")
    assert "battery + solar" in line_of(summary, "Rising together")
    assert "javascript + tutorial" in line_of(summary, "Drifting apart")
    assert "egg + gift (April)" in line_of(summary, "Seasonal pairs")
    assert "eclipse (May 2023)" in line_of(summary, "Bursts")
    assert "heat pump" not in line_of(summary, "Bursts")
    assert "First: stats for statistics" in summary
    assert len(summary.splitlines()) < 30


def test_what_another_tag_explains_is_left_out(warehouse):
    for table in ("pair_trends", "pair_changes"):
        edit(warehouse, f"update {table} set explained_by = 'solar' where tag_a = 'battery'")
    edit(warehouse, "update tag_outlook set explained_by = 'css' where tag = 'jquery'")
    summary = summarise(warehouse)
    assert "battery + solar" not in line_of(summary, "Rising together")
    assert "jquery" not in line_of(summary, "Fading")


def test_a_weak_succession_or_duplicate_is_not_quoted(warehouse):
    edit(warehouse, "update tag_successions set strength = 0.4; update merge_suggestions set score = 0.5")
    summary = summarise(warehouse)
    assert "Replaced" not in summary
    assert "possible duplicates.\n" in summary


@pytest.mark.parametrize(
    ("period", "burst"), [("year", "2023"), ("quarter", "Q2 2023"), ("week", "1 May 2023 to 31 May 2023")]
)
def test_dates_are_as_precise_as_the_period(warehouse, period, burst):
    edit(warehouse, f"update build_info set period = '{period}'")
    assert f"eclipse ({burst})" in line_of(summarise(warehouse), "Bursts")


def test_a_tag_cannot_steer_the_terminal(warehouse):
    edit(warehouse, "update tag_outlook set tag = 'é' || chr(27) || '[2J' || chr(10) where tag = 'jquery'")
    assert r"é\x1b[2J\n" in line_of(summarise(warehouse), "Fading")


def test_finding_nothing_is_said(warehouse):
    for table in ("tag_outlook", "tag_successions", "tag_trends", "tag_bursts", "pair_trends", "pair_changes"):
        edit(warehouse, f"delete from {table}")
    assert "No trend stands out" in summarise(warehouse)


def test_one_of_a_thing_is_singular(warehouse):
    edit(warehouse, "update build_info set tags = 1, resources = 1000")
    assert "Found 1 tag on 1,000 resources." in summarise(warehouse)


def test_ignored_rows_are_counted_if_there_are_any(warehouse):
    assert "tags_ignored" not in summarise(warehouse)
    edit(warehouse, "update build_info set rows_ignored = 1200")
    assert "1,200 skipped by tags_ignored" in summarise(warehouse)


@pytest.mark.parametrize(
    ("settings", "arguments"),
    [
        ({"input": None}, []),
        ({"input": "Jo's $tags/*.csv"}, ["Jo's $tags/*.csv"]),
        ({"input": "-a.csv", "columns": {"tag": "Key"}}, ["./-a.csv", "--set", 'columns={"tag": "Key"}']),
    ],
)
def test_a_command_to_try_reads_the_same_log(warehouse, settings, arguments):
    reason = literal("Too short.\nTry: tagtide build LOG --set period=week")
    [(stored,)] = query(warehouse, "select settings from build_info")
    changed = literal(json.dumps(json.loads(stored) | settings))
    edit(warehouse, f"update build_info set why_no_trends = {reason}, settings = {changed}")

    said, command = summarise(warehouse).split("\n\n")[-2].splitlines()
    assert said == "Too short."
    assert shlex.split(command) == ["Try:", "tagtide", "build", *arguments, "--set", "period=week"]
