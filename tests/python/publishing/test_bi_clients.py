"""Whatever the demo publishes must suit any client. New models are covered without being named here."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CLIENT = Path(__file__).with_name("plain_client.py")
OLDEST_CLIENT = Path(os.environ.get("TAGTIDE_OLDEST_CLIENT") or Path(sys.prefix, "duckdb-1.4/bin/python"))
CHARTABLE_TYPES = {"BOOLEAN", "INTEGER", "BIGINT", "FLOAT", "DOUBLE", "VARCHAR", "DATE", "TIMESTAMP"}


@pytest.fixture(scope="module")
def read_with(demo, tmp_path_factory):
    """Runs the client on a renamed copy, far from the work files and the project."""
    [(path,)] = demo.execute("select path from duckdb_databases() where database_name = current_database()").fetchall()
    renamed = Path(shutil.copy(path, tmp_path_factory.mktemp("elsewhere") / "another name.db"))
    renamed.chmod(0o444)
    [(user, resource)] = demo.execute("""
        select (select min(user_id) from tagtide_internal.srv_users),
            (select min(resource_id) from tagtide_internal.srv_resources)
    """).fetchall()
    # The demo plants a season for this pair.
    arguments = {
        "tag": "egg",
        "tag_a": "egg",
        "tag_b": "gift",
        "tags": ["egg"],
        "user_id": user,
        "resource_id": resource,
    }

    def read(python, number=float):
        result = subprocess.run([python, "-I", CLIENT, renamed, json.dumps(arguments)], capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout, parse_float=number)

    return read


@pytest.fixture(scope="module")
def current(read_with):
    return read_with(sys.executable)


def test_everything_answers_without_udfs_in_a_renamed_read_only_file(current):
    assert {"tags", "pair_correlations", "build_info"} <= current["relations"].keys()
    assert [name for name, answer in current["macros"].items() if not answer["count"]] == []


def test_every_table_view_macro_and_column_has_a_comment(current):
    assert "tags.tag" in current["comments"]
    assert [name for name, comment in current["comments"].items() if not comment] == []


def test_public_columns_have_types_that_bi_tools_chart(demo):
    columns = demo.execute(
        "select table_name, column_name, data_type from duckdb_columns() where schema_name = 'main' and not internal"
    ).fetchall()
    assert columns
    assert [column for column in columns if column[2] not in CHARTABLE_TYPES] == []


@pytest.mark.skipif(not OLDEST_CLIENT.exists(), reason="`make test` installs DuckDB 1.4 for this test")
def test_duckdb_1_4_sees_the_same(read_with, current):
    oldest = read_with(OLDEST_CLIENT, number=lambda text: pytest.approx(float(text), rel=1e-5, abs=1e-9))
    assert oldest["version"].startswith("1.4.")
    for part in ("relations", "macros", "comments"):
        assert oldest[part] == current[part]
