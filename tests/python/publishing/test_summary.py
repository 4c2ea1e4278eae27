import shutil

import pytest
from small_warehouse import edit

from tagtide.publish.summary import summarise


@pytest.fixture
def warehouse(demo, tmp_path):
    [(path,)] = demo.execute("select path from duckdb_databases() where database_name = current_database()").fetchall()
    return shutil.copy(path, tmp_path / "demo.duckdb")


def line_of(summary, heading):
    [line] = [line for line in summary.splitlines() if heading in line]
    return line


def test_the_demo_shows_its_planted_trends(warehouse):
    summary = summarise(warehouse)
    assert "synthetic" in summary
    assert "battery + solar" in line_of(summary, "Rising together")
    assert "javascript + tutorial" in line_of(summary, "Drifting apart")
    assert "egg + gift (April)" in line_of(summary, "Seasonal pairs")
    assert "jquery" in line_of(summary, "Fading tags")
    assert "eclipse (May 2023)" in line_of(summary, "Bursts")


def test_a_tag_cannot_steer_the_terminal(warehouse):
    edit(warehouse, "update tag_trends set tag = 'é' || chr(27) || '[2J' || chr(10) where tag = 'jquery'")
    assert r"é\x1b[2J\n" in line_of(summarise(warehouse), "Fading tags")


def test_finding_nothing_is_said(warehouse):
    edit(warehouse, "delete from pair_trends; delete from tag_trends; delete from tag_bursts")
    assert "No trend stands out" in summarise(warehouse)


def test_one_of_a_thing_is_singular(warehouse):
    edit(warehouse, "update build_info set tags = 1, resources = 1000")
    assert "Found 1 tag on 1,000 resources." in summarise(warehouse)
