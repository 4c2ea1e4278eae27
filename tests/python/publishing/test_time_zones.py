"""Times in a published file, around the nights on which Madrid changed its clocks."""

import os
import subprocess
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

CHANGES = [datetime(2023, 3, 26, 1, tzinfo=UTC), datetime(2023, 10, 29, 1, tzinfo=UTC)]
MOMENTS = [change + timedelta(seconds=shift) for change in CHANGES for shift in (-3601, -1, 0, 3600)]
CLOCKS = [f"{moment.astimezone(ZoneInfo('Europe/Madrid')):%F %T}" for moment in MOMENTS]
SESSIONS = "select started_at::varchar from sessions order by user_id"
# The first post is at 00:59:59 in Madrid, and there is nothing to suggest until after it.
ANSWERS = """
    select (select count(*) from suggest_tags(null, 'r', at_time := '2023-03-26 00:59:59'))::varchar
    union all select (select count(*) from suggest_tags(null, 'r', at_time := '2023-03-26 01:00'))::varchar
    union all select (select count(*) from suggest_tags(null, 'r', at_time := '2023-03-26 01:00:00+02'))::varchar
"""
EXPECTED = {SESSIONS: CLOCKS, ANSWERS: ["0", "1", "0"]}

RSCRIPT = os.environ.get("TAGTIDE_RSCRIPT")
R_CLIENT = """
    given <- commandArgs(TRUE)
    file <- DBI::dbConnect(duckdb::duckdb(), given[1], read_only = TRUE)
    invisible(DBI::dbExecute(file, "set autoinstall_known_extensions = false; set autoload_known_extensions = false"))
    writeLines(DBI::dbGetQuery(file, given[2])[[1]])
"""


@pytest.fixture(scope="module")
def madrid(build, tmp_path_factory):
    log = tmp_path_factory.mktemp("zones") / "log.csv"
    rows = [f"user{place},r,tea,{moment:%FT%TZ}" for place, moment in enumerate(MOMENTS)]
    log.write_text("\n".join(["user,resource,tag,timestamp", *rows]))
    return build(log, time_zone="Europe/Madrid")


@pytest.mark.parametrize("sql", EXPECTED, ids=["sessions", "suggest_tags"])
def test_times_follow_the_zones_clocks(madrid, sql):
    assert [value for (value,) in madrid.sql(sql).fetchall()] == EXPECTED[sql]


@pytest.mark.skipif(not RSCRIPT, reason="TAGTIDE_RSCRIPT names no Rscript with the duckdb package")
@pytest.mark.parametrize("sql", EXPECTED, ids=["sessions", "suggest_tags"])
def test_r_needs_no_zone_rules_of_its_own(madrid, tmp_path, sql):
    [(path,)] = madrid.sql("select path from duckdb_databases() where not internal").fetchall()
    (script := tmp_path / "client.R").write_text(R_CLIENT)
    result = subprocess.run([RSCRIPT, script, path, " ".join(sql.split())], capture_output=True, text=True, check=False)
    assert result.stdout.splitlines() == EXPECTED[sql], result.stderr
