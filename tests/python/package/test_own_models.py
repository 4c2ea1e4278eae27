"""Standard dbt in the project on its own: a copy of it, with models that a user added."""

import shutil

import duckdb
import pytest
from conftest import PROJECT, dbt_in

OWN_FILES = {
    "models/marts/hooked.sql": """
        {{ config(contract={'enforced': false}, indexes=[{'columns': ['cutoff']}],
            post_hook='update {{ this }} set cutoff = cutoff + 1') }}
        select {{ var('my_cutoff', 0) }} as cutoff
    """,
    "models/marts/runs.sql": """
        {{ config(materialized='incremental', contract={'enforced': false}) }}
        select max(runs) as runs from {{ ref('int_runs') }}
    """,
    "models/intermediate/int_runs.sql": """
        {{ config(materialized='incremental') }}
        select {{ '1 + max(runs) as runs from ' ~ this if is_incremental() else '1 as runs' }}
    """,
    "models/counted.py": "def model(dbt, session):\n    return dbt.ref('tags').aggregate('count(*) as tags')\n",
    "log.csv": "resource,tag,timestamp\n1,tea,2021-01-01\n2,coffee,2021-01-02\n",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for name in ("macros", "models", "seeds", "standalone", "tests/data"):
        shutil.copytree(PROJECT / name, folder / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(PROJECT / name, folder)
    for name, text in OWN_FILES.items():
        (folder / name).write_text(text)
    run(folder)
    return folder


def run(project):
    result = dbt_in(project, "run", "--vars", "{input: log.csv, my_cutoff: 7}")
    assert result.returncode == 0, result.stdout + result.stderr


def query(project, sql):
    with duckdb.connect(project / "tagtide.duckdb", read_only=True) as connection:
        return connection.execute(sql).fetchall()


def test_a_var_a_hook_an_index_and_a_python_model_all_count(project):
    assert query(project, "from hooked, counted") == [(8, 2)]
    assert query(project, "select table_name from duckdb_indexes()") == [("hooked",)]


def test_incremental_models_go_on_from_the_last_run_or_else_from_the_output(project):
    run(project)
    assert query(project, "from runs order by all") == [(1,), (2,)]
    shutil.rmtree(project / "target/work")
    run(project)
    assert query(project, "from runs order by all") == [(1,), (1,), (2,)]


def test_a_bare_test_checks_the_last_build(project):
    result = dbt_in(project, "test", "--select", "rows_read_are_accounted_for")
    assert "PASS rows_read_are_accounted_for" in result.stdout
