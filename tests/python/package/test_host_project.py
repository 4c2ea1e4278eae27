"""The package inside someone else's dbt project: a copy of examples/host_project, with what such projects have."""

import shutil

import duckdb
import pytest
import yaml
from conftest import PROJECT, dbt_in

from benchmarks.compare import differences

# The first three have the names of models of Tagtide's.
HOST_FILES = {
    "models/tags.sql": "{{ config(post_hook='create or replace table hooked as select 1') }} select 'mine' as tag",
    "models/stg_taggings.sql": "select {{ var('my_cutoff') }} as cutoff, current_setting('disabled_optimizers') as off",
    "models/int_posts.sql": "{{ config(schema='own') }} select {{ size('x') }} as answer",
    "models/runs.sql": "{{ config(materialized='incremental') }} select {{ is_incremental() }} as was_incremental",
    "models/counted.py": "def model(dbt, session):\n    return dbt.ref('tagtide', 'tags').aggregate('count(*)')\n",
    "models/my_aliases.sql": "select ' Skillet ' as alias, 'pan' as tag",
    "models/my_log.sql": """
        with tagged as (select resource, tag, timestamp::varchar as timestamp from {{ ref('recipe_taggings') }}
        union all values
            (9001, 'skillet', '2022-06-30T23:30:00Z'), (9002, 'pan', '2022-07'), (9003, 'pan', 'soon'),
            (null, 'pan', '2022-07-01'), (9004, ' ', '2022-07-01'), (9005, 'pan', '1970-01-01 01:00')
        )
        select *, if(tag = 'air fryer', '<p>Crispy chips</p>', null) as text from tagged
    """,
    "macros/size.sql": "{% macro size(x) %}42{% endmacro %}",
}
SLICED_HOOK = "create or replace table slice_hooked as select count(*) as n from {{ this }}"


def copy_example(folder):
    host = shutil.copytree(PROJECT / "examples/host_project", folder / "host", symlinks=True)
    (host / "packages.yml").write_text(yaml.safe_dump({"packages": [{"local": str(PROJECT)}]}))
    succeed(host, "deps")
    return host


def succeed(host, *arguments):
    result = dbt_in(host, "--warn-error", *arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def query(host, sql):
    with duckdb.connect(host / "recipes.duckdb", read_only=True) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    host = copy_example(tmp_path_factory.mktemp("package"))
    for name, text in HOST_FILES.items():
        (host / name).parent.mkdir(exist_ok=True)
        (host / name).write_text(text)
    project = yaml.safe_load((host / "dbt_project.yml").read_text())
    project["vars"]["my_cutoff"] = 7
    project["vars"]["tagtide"] |= {
        "taggings": "{{ ref('recipes', 'my_log') }}",
        "tag_aliases": "{{ ref('recipes', 'my_aliases') }}",
        "time_zone": "Europe/Madrid",
    }
    sliced = {"related_tags": {"+post-hook": SLICED_HOOK, "+indexes": [{"columns": ["tag"]}]}}
    docs = {"relation": True, "columns": True}
    project["models"] = {"tagtide": {"marts": {"+persist_docs": docs, "recommendations": sliced}}}
    (host / "dbt_project.yml").write_text(yaml.safe_dump(project))
    succeed(host, "build")
    return host


def test_the_example_finds_its_riser(host):
    assert query(host, "select tag from rising_tags") == [("air fryer",)]


def test_the_hosts_texts_are_learned_from(host):
    assert query(host, "select tag from main_tagtide.suggest_tags(null, null, text := 'chip', k := 1)") == [
        ("air fryer",)
    ]


def test_the_package_keeps_to_its_own_schemas_and_writes_no_file(host):
    listed = query(host, "select table_schema, table_name from information_schema.tables")
    outside = {name for schema, name in listed if not schema.startswith("main_tagtide")}
    assert outside == {path.stem for path in (host / "models").iterdir()} | {"hooked", "slice_hooked"}
    assert [path.name for path in host.glob("*.duckdb")] == ["recipes.duckdb"]
    assert not (host / "target/work").exists()


def test_the_hosts_models_are_built_as_in_any_project(host):
    assert query(host, "from main.tags, main_own.int_posts, counted") == [("mine", 42, 6)]
    assert query(host, "from main.stg_taggings") == [(7, "")]


def test_a_sliced_table_and_a_stored_macro_take_hooks_indexes_and_docs(host):
    assert query(host, "from slice_hooked") == query(host, "select count(*) from main_tagtide.related_tags") != [(0,)]
    assert query(host, "select table_name from duckdb_indexes()") == [("related_tags",)]
    assert query(host, "select comment > '' from duckdb_tables() where table_name = 'related_tags'") == [(True,)]
    assert query(host, "select comment > '' from duckdb_functions() where function_name = 'trends_for'") == [(True,)]


def test_rows_that_cannot_be_used_are_counted_and_the_rest_read_in_the_zone(host):
    assert query(host, "select rows_read, rows_skipped, rows_rejected from main_tagtide.build_info") == [(2926, 1, 3)]
    assert query(host, "select reason from main_tagtide.rejected_rows order by all") == [
        ("date is a placeholder (epoch zero)",),
        ("no resource",),
        ("unreadable date",),
    ]
    usual = "select count(*) from recipe_taggings where tag = 'pan' and strftime(timestamp, '%Y-%m') = '2022-07'"
    found = "select uses - 2 from main_tagtide.tag_popularity where tag = 'pan' and month = '2022-07-01'"
    assert query(host, found) == query(host, usual)


def test_a_selection_leaves_usable_tables(host):
    succeed(host, "run", "--select", "runs", "srv_tag_partners", "related_tags", "recommend_tags")
    assert query(host, "from runs order by all") == [(False,), (True,)]
    assert len(query(host, "from main_tagtide.recommend_tags(['dinner'], k := 2)")) == 2


def test_the_marts_are_those_of_the_project_on_its_own(host, build, tmp_path):
    with duckdb.connect(host / "recipes.duckdb", read_only=True) as connection:
        connection.table("my_log").write_csv(str(log := tmp_path / "log.csv"))
        connection.table("my_aliases").write_csv(str(aliases := tmp_path / "aliases.csv"))
    alone = build(log, tag_aliases=aliases, time_zone="Europe/Madrid", top_k=3)
    [(path,)] = alone.sql("select path from duckdb_databases() where not internal").fetchall()
    found = differences(path, host / "recipes.duckdb", other_schema="main_tagtide")
    # These two name the file and its format.
    assert {name for name, (_, difference) in found.items() if difference} == {"build_info", "rejected_rows"}


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ("{cleaning: porter}", "The setting cleaning is 'porter'"),
        ("{as_of: soon}", "as_of is not a date"),
        ("{taggings: null}", "Name your log in the var taggings"),
    ],
)
def test_a_wrong_setting_is_named(host, variables, message):
    result = dbt_in(host, "run", "--select", "stg_settings", "stg_host_rows", "--vars", variables)
    assert result.returncode == 1
    assert message in result.stdout
    assert "Traceback" not in result.stdout
